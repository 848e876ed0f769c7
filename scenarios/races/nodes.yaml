name: a node controller that restarts forgets the pace of its taints
description: When a zone last had its turn is kept in memory alone.
steps:
  - fault: {nodeDown: node-1}
  - fault: {nodeDown: node-2}
  - advance: 51s
  - expect: {kind: Node, where: {spec: {taints: [{effect: NoExecute}]}}, count: 1}
  - fault: {crash: {controller: lifecycle.node, down: 1s}}
  - advance: 1s
  - expect: {kind: Node, where: {spec: {taints: [{effect: NoExecute}]}}, count: 2}
