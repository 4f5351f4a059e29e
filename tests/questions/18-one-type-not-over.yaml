version: 1
title: A user holds twice the limit and loses nothing
description: >
  The user holds 58 GiB and 58 vcores against a limit of 30 GiB and 300 vcores. Preemption inside a queue wants every
  type to be over the limit, unless its conservative-drf is switched off.
until: 2m
settings:
  yarn.scheduler.capacity.root: {queues: default, default.capacity: 100}
  yarn.resourcemanager:
    scheduler.monitor.enable: true
    monitor.capacity.preemption.intra-queue-preemption.enabled: true
  yarn.scheduler.capacity:
    resource-calculator: org.apache.hadoop.yarn.util.resource.DominantResourceCalculator
    root.default.minimum-user-limit-percent: 50
nodes: {count: 3, memory: 20 GiB, vcores: 200}
applications:
  - {name: first, user: ana, master: {memory: 1 GiB}, stages: {tasks: 57, duration: 1h}}
  - {name: second, user: ben, at: 40s, master: {memory: 1 GiB}, stages: {tasks: 40, duration: 1h}}
