# Explores the scenarios in the image of ./Containerfile, one shard to a pod.
apiVersion: batch/v1
kind: Job
metadata:
  name: orrery-sweep
spec:
  completionMode: Indexed
  completions: 4 # the same as SHARDS below
  parallelism: 4
  # A shard that fails does not stop the others. One whose pod was lost is tried again.
  backoffLimitPerIndex: 2
  podFailurePolicy:
    rules:
      # A finding (1) or a wrong scenario (2) would only come again.
      - action: FailIndex
        onExitCodes: { containerName: explore, operator: In, values: [1, 2] }
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: explore
          image: registry.example.com/orrery-sweep:1
          env:
            - { name: SHARDS, value: "4" }
            - { name: RUNS, value: "10000" }
          command:
            - sh
            - -c
            # Indexes count from 0, and shards from 1. The log outlives the pod's files, so the finding is printed.
            - |
              finding="${TMPDIR:-/tmp}/finding.json"
              shard=$((JOB_COMPLETION_INDEX + 1))
              orrery explore scenarios --runs "$RUNS" --shard "$shard/$SHARDS" --jobs 2 --out "$finding"
              status=$?
              if [ -f "$finding" ]; then cat "$finding"; fi
              exit $status
          resources:
            requests: { cpu: "2", memory: 1Gi }
            limits: { memory: 1Gi }
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
