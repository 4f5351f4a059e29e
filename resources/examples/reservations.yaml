version: 1
title: Large containers reserve nodes
description: Small tasks leave no gap wide enough, so a large request holds a node until enough of them end.
speed: 10x

settings:
  yarn.scheduler.maximum-allocation-mb: 16384
  yarn.resourcemanager:
    scheduler.monitor.enable: true
    monitor.capacity.preemption:
      total_preemption_per_round: 0.2
      # Lets preemption clear the very node that is reserved.
      select_based_on_reserved_containers: true
  yarn.scheduler.capacity:
    root.queues: [small, large]
    root.small: {capacity: 50, user-limit-factor: 2}
    root.large: {capacity: 50}

nodes:
  - {count: 6, memory: 16 GiB, vcores: 8}

applications:
  - name: many-small
    queue: small
    user: ana
    stages:
      - {tasks: 130, memory: 2 GiB, duration: 30s..2m}

  - name: few-large
    at: 30s
    queue: large
    user: ben
    stages:
      - {tasks: 6, memory: 12 GiB, duration: 40s..60s}
