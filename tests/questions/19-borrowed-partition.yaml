version: 1
title: In-queue preemption does nothing on labelled nodes
description: >
  Both users ask without a label, and the first has borrowed all of the shared partition. Demand is booked to the
  default partition and usage to the labelled one, and preemption looks at each alone.
until: 3m
settings:
  yarn.scheduler.capacity.root: {queues: default, default.capacity: 100}
  yarn.resourcemanager:
    scheduler.monitor.enable: true
    monitor.capacity.preemption.intra-queue-preemption.enabled: true
  yarn.scheduler.capacity:
    maximum-am-resource-percent: 1
    root.accessible-node-labels.A.capacity: 100
    root.default: {minimum-user-limit-percent: 50, accessible-node-labels: A, accessible-node-labels.A.capacity: 100}
partitions: {name: A, exclusive: false}
nodes:
  - {name: labelled, memory: 20 GiB, vcores: 20, partition: A}
  # Masters may not borrow, so they need a node of their own.
  - {name: masters, memory: 4 GiB, vcores: 4}
applications:
  - {name: first, user: ana, stages: {tasks: 200, duration: 1h}}
  - {name: second, user: ben, stages: {tasks: 200, duration: 1h, delay: 90s}}
