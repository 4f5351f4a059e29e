version: 1
title: Idle nodes, waiting work
description: The cluster has room, yet a user limit, the master limit and a cap on parallel applications hold work back.
speed: 10x

settings:
  yarn.scheduler.capacity:
    user-metrics.enable: true
    root.queues: [shared, notebooks, reports]
    # One user may take the queue's guarantee and no more; several share it down to a quarter each.
    root.shared: {capacity: 50, maximum-capacity: 60, minimum-user-limit-percent: 25}
    root.notebooks: {capacity: 30, maximum-capacity: 30, maximum-am-resource-percent: 0.25}
    root.reports: {capacity: 20, max-parallel-apps: 1}

nodes:
  - {count: 8, memory: 16 GiB, vcores: 8}

applications:
  - {name: first-user, queue: shared, user: ana, stages: [{tasks: 120, memory: 2 GiB, duration: 20s..40s}]}
  - {name: second-user, at: 45s, queue: shared, user: ben, stages: [{tasks: 50, memory: 2 GiB, duration: 20s..40s}]}

generators:
  - name: notebook
    every: 5s
    count: 6
    queue: notebooks
    user: [chris, dara]
    master: {memory: 4 GiB}
    stages:
      - {tasks: 2, duration: 45s}

  - name: report
    every: 2s
    count: 4
    queue: reports
    user: eli
    stages:
      - {tasks: 4, duration: 30s}
