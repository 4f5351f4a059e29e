version: 1
title: Killed only when needed
description: Under lazy preemption a chosen container runs on until the starved queue is ready to use its place.
speed: 10x

settings:
  yarn.resourcemanager:
    scheduler.monitor.enable: true
    monitor.capacity.preemption:
      natural_termination_factor: 1
      total_preemption_per_round: 0.5
  yarn.scheduler.capacity:
    lazy-preemption-enabled: true
    root.queues: [borrower, owner]
    root.borrower: {capacity: 40, user-limit-factor: 3}
    root.owner: {capacity: 60}

nodes:
  - {count: 6, memory: 16 GiB, vcores: 8}

applications:
  - {name: sweep, queue: borrower, user: ana, stages: [{tasks: 30, memory: 4 GiB, duration: 2m..2m30s}]}
  - {name: daily, at: 20s, queue: owner, user: ben, stages: [{tasks: 20, memory: 4 GiB, duration: 30s..50s}]}
