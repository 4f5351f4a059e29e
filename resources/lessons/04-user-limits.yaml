version: 1
title: User limits
description: One user can fill a queue, until minimum-user-limit-percent makes room for the others.
speed: 5x

settings:
  yarn.scheduler.capacity:
    maximum-am-resource-percent: 0.5
    root.queues: default
    root.default.capacity: 100

nodes:
  - {count: 5, memory: 20 GiB, vcores: 10}

applications:
  - {name: ana-job, user: ana, stages: &work [{tasks: 600, memory: 2 GiB, duration: 15s..25s}]}
  - {name: ben-job, at: 15s, user: ben, stages: *work}
  - {name: cho-job, at: 76s, user: cho, stages: *work}
  - {name: dev-job, at: 78s, user: dev, stages: *work}
  - {name: eva-job, at: 80s, user: eva, stages: *work}

events:
  - {at: 41s, set: {yarn.scheduler.capacity.root.default.minimum-user-limit-percent: 30}}

lesson:
  introduction: >
    One queue has the whole cluster of 100 GiB. Ana comes first, with hundreds of short tasks. Ben follows with the
    same job.
  claims:
    - {queue: default, guarantee: 100 GiB}
  stops:
    - at: 40s
      ask: Ana's tasks keep ending, and Ben has waited 25 seconds. Why does each free place go to Ana again?
      reveal: >
        The oldest job is served first, and by default one user may have the whole queue.
        We now lower minimum-user-limit-percent from 100 to 30.
      claims:
        - {user: ben, waiting: 1, allocated: 0}
        - {from: 20s, user: ana, allocated: at least 30}
        - {queue: default, user-limit: 100 GiB}
    - at: 70s
      ask: We set 30%, yet each of the two holds about 50 GiB. Why not 30?
      reveal: >
        The setting is the least that the limit can be. Users who ask split the queue evenly, down to that floor.
        Nothing was killed on the way.
      claims:
        - {user: ana, memory: 46 GiB..54 GiB}
        - {user: ben, memory: 46 GiB..54 GiB}
        - {queue: default, user-limit: 48 GiB..52 GiB}
        - {killed: 0}
    - at: 110s
      ask: Now five users ask. An even split would be 20 GiB each. Why have Dev and Eva only their masters?
      reveal: The limit cannot fall below 30%. The three oldest jobs take about that much each, and the others wait.
      claims:
        - {running: 5}
        - {user: dev, containers: 1}
        - {user: eva, containers: 1}
        - {queue: default, user-limit: 30 GiB..32 GiB}
        - {user: ana, memory: 28 GiB..34 GiB}
        - {user: ben, memory: 28 GiB..34 GiB}
        - {user: cho, memory: 28 GiB..34 GiB}
  challenge:
    at: 115s
    until: 160s
    task: Change the queue so that Dev and Eva hold at least 10 GiB each. Kill nothing.
    goals:
      - {user: dev, memory: at least 10 GiB}
      - {user: eva, memory: at least 10 GiB}
      - {killed: 0}
    reveal: Lower the minimum user limit to 20, so that it can fall to a fifth of the queue.
    solution:
      - set: {yarn.scheduler.capacity.root.default.minimum-user-limit-percent: 20}
    claims:
      - {queue: default, user-limit: 20 GiB..22 GiB}
