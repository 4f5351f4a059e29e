version: 1
title: Preemption inside a queue
description: A second user and then an urgent job take containers from the application that filled their own queue.
speed: 10x

settings:
  yarn.cluster.max-application-priority: 10
  yarn.resourcemanager:
    scheduler.monitor.enable: true
    monitor.capacity.preemption:
      intra-queue-preemption: {enabled: true, max-allowable-limit: 0.5}
      total_preemption_per_round: 0.3
  yarn.scheduler.capacity:
    maximum-am-resource-percent: 0.3
    root.queues: team
    root.team: {capacity: 100, minimum-user-limit-percent: 50}

nodes:
  - {count: 6, memory: 16 GiB, vcores: 8}

applications:
  - {name: first, queue: team, user: ana, stages: [{tasks: 50, memory: 2 GiB, duration: 2m..2m30s}]}
  - {name: other-user, at: 20s, queue: team, user: ben, stages: [{tasks: 24, memory: 2 GiB, duration: 50s..70s}]}
  - {name: urgent, at: 50s, queue: team, user: ana, priority: 8, stages: [{tasks: 10, memory: 2 GiB, duration: 30s}]}
