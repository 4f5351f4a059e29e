version: 1
title: Containers are killed and handed straight back, without end
description: >
  Preemption inside the queue counts the request of a master that the master limit holds back. The allocator does not
  serve that request, so the space returns to the victim.
until: 3m
settings:
  yarn.scheduler.capacity.root: {queues: default, default: {capacity: 100, user-limit-factor: 2}}
  yarn.cluster.max-application-priority: 10
  yarn.resourcemanager:
    scheduler.monitor.enable: true
    monitor.capacity.preemption.intra-queue-preemption: {enabled: true, preemption-order-policy: priority_first}
  yarn.scheduler.capacity.maximum-am-resource-percent: 0.05
nodes: {count: 2, memory: 20 GiB, vcores: 20}
applications:
  - {name: victim, stages: {tasks: 100, duration: 1h}}
  - {name: urgent, at: 40s, priority: 5, stages: {tasks: 4, duration: 1m}}
