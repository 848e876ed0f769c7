apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {kubernetes.io/os: linux}
      volumes: [{name: tls, secret: {secretName: tls}}]
      containers:
        - name: web
          image: nginx
          envFrom: [{configMapRef: {name: settings}}]
          resources: {requests: {cpu: 250m}, limits: {memory: 1Gi}}
