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
# Hadoop adds one minimum allocation before it divides the queue between the two users.
nodes: {memory: 59 GiB, vcores: 599}
applications:
  - {name: first, user: ana, master: {memory: 1 GiB}, stages: {tasks: 57, duration: 1h}}
  - {name: second, user: ben, at: 70s, master: {memory: 1 GiB}, stages: {tasks: 40, duration: 1h}}
