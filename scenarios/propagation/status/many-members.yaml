name: thirty members that report together cost their binding only a few writes
clusters:
  hub: {hub: true}
  m1: &member {memberOf: hub, nodes: 1}
  m2: *member
  m3: *member
  m4: *member
  m5: *member
  m6: *member
  m7: *member
  m8: *member
  m9: *member
  m10: *member
  m11: *member
  m12: *member
  m13: *member
  m14: *member
  m15: *member
  m16: *member
  m17: *member
  m18: *member
  m19: *member
  m20: *member
  m21: *member
  m22: *member
  m23: *member
  m24: *member
  m25: *member
  m26: *member
  m27: *member
  m28: *member
  m29: *member
  m30: *member
steps:
  - apply:
      apiVersion: policy.karmada.io/v1alpha1
      kind: PropagationPolicy
      metadata: {name: everywhere}
      spec: {resourceSelectors: [{apiVersion: apps/v1, kind: Deployment}], placement: {}}
  - apply: ../execution/web.yaml
  - expect:
      - {kind: Deployment, name: web, match: {status: {readyReplicas: 60}}}
      - {kind: ResourceBinding, changes: update, by: propagation.binding-status, count: {max: 10}}
