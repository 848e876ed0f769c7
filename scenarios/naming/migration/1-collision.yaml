name: a new scheme alone leaves the loser of a collision waiting, and the old names in place
description: >
  The roles team:reader and team.reader want one binding, and the second reaches no member. A new scheme names only what
  is made from then on: the loser gets in at its next retry, up to 1000s away, and two formats live side by side.
clusters:
  hub: {hub: true}
  east: {memberOf: hub}
  west: {memberOf: hub}
steps:
  - apply: ./shop.yaml
  - always: {kind: ClusterResourceBinding, changes: delete, count: 0}
  - advance: 1h
  - naming: {propagation.binding: name-hash, propagation.work: name-hash}
  - expect:
      - {problem: collision, site: propagation.binding, name: team.reader-clusterrole, count: 1}
      - {kind: ClusterRole, cluster: east, selector: shared, names: ["team:reader"]}
  - expect:
      - {kind: ClusterRole, cluster: east, selector: shared, count: 2, within: 1000s}
      - {kind: ClusterResourceBinding, names: [team.reader-clusterrole, "team*-*"]}
      - {kind: ResourceBinding, namespace: shop, names: [web-deployment, settings-configmap]}
