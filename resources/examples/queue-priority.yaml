version: 1
title: One queue outranks another
description: Both queues are within their guarantees, yet the one with the higher priority has a node cleared for it.
speed: 10x

settings:
  yarn.scheduler.maximum-allocation-mb: 16384
  yarn.resourcemanager:
    scheduler.monitor.enable: true
    monitor.capacity.preemption.total_preemption_per_round: 0.3
  yarn.scheduler.capacity:
    ordering-policy.priority-utilization.underutilized-preemption:
      enabled: true
      reserved-container-delay-ms: 10000
      allow-move-reservation: true
    root: {queues: [serving, batch], ordering-policy: priority-utilization}
    root.serving: {capacity: 40, priority: 2}
    root.batch: {capacity: 60, priority: 1}

nodes:
  - {count: 5, memory: 16 GiB, vcores: 8}

applications:
  # Takes about half of every node.
  - name: backfill
    queue: batch
    user: etl
    stages:
      - {tasks: 21, memory: 2 GiB, duration: 2m..2m30s}

  - name: query-daemons
    at: 20s
    queue: serving
    user: sql
    stages:
      - {tasks: 2, memory: 14 GiB, duration: 90s}
