version: 1
title: Sharing what is left over
description: Two queues have their guarantees, and preemption evens out what they borrow from an idle third.
speed: 10x

settings:
  yarn.resourcemanager:
    scheduler.monitor.enable: true
    monitor.capacity.preemption:
      total_preemption_per_round: 0.3
      preemption-to-balance-queue-after-satisfied: {enabled: true, max-wait-before-kill: 20000}
  yarn.scheduler.capacity:
    root.queues: [early, late, idle]
    root.early: {capacity: 20, user-limit-factor: 5}
    root.late: {capacity: 20, user-limit-factor: 5}
    root.idle: {capacity: 60}

nodes:
  - {count: 5, memory: 16 GiB, vcores: 8}

applications:
  - {name: early-bird, queue: early, user: ana, stages: [{tasks: 39, memory: 2 GiB, duration: 2m30s..3m}]}
  - {name: latecomer, at: 15s, queue: late, user: ben, stages: [{tasks: 30, memory: 2 GiB, duration: 80s..100s}]}
