version: 1
title: The master limit
description: Jobs wait on an almost empty cluster, because their masters may take only a tenth of it.
speed: 3x

settings:
  yarn.scheduler.capacity:
    root.queues: default
    root.default.capacity: 100

nodes:
  - {count: 5, memory: 20 GiB, vcores: 10}

applications:
  - {name: first, user: ana, master: {memory: 4 GiB}, stages: [{tasks: 2, memory: 4 GiB, duration: 25s}]}
  - {name: second, at: 2s, user: ana, master: {memory: 4 GiB}, stages: [{tasks: 2, memory: 4 GiB, duration: 45s}]}
  - {name: third, at: 4s, user: ana, master: {memory: 4 GiB}, stages: [{tasks: 2, memory: 4 GiB, duration: 15s}]}

generators:
  - name: homework
    at: 62s
    every: 100ms
    count: 25
    user: ana
    master: {memory: 4 GiB, startup: 8s}
    stages: [{tasks: 1, memory: 4 GiB, duration: 10s}]

lesson:
  introduction: >
    Every job begins with one container for its master, marked ★, which then asks for the tasks.
    Three small jobs come to an empty cluster of 100 GiB.
  claims:
    - {queue: root, maximum: 100 GiB}
  stops:
    - at: 12s
      ask: Only 24 GiB are in use, yet the third job has not started. What holds it back?
      reveal: >
        The master limit. By default masters may hold 10% of the queue: 10 GiB. These take 4 GiB each, so a third
        would not fit.
      claims:
        - {memory: 24 GiB, running: 2}
        - {application: third, waiting: 1, waits-on: master-limit}
        - {queue: default, master-limit: 10 GiB}
        - {at: 1s, application: first, containers: 1, memory: 4 GiB}
        - {at: 2500ms, application: second, containers: 1, memory: 4 GiB}
    - at: 24s
      ask: Would the third job start if one task of another job ended? Or does it need more than that?
      reveal: It needs a whole job to end, because only that frees a master. Watch the first job finish.
      claims:
        - {at: 28500ms, application: first, memory: at most 8 GiB, finished: 0}
        - {at: 28500ms, application: third, waiting: 1}
        - {at: 30s, application: first, finished: 1}
        - {at: 30s, application: third, running: 1}
  challenge:
    at: 55s
    until: 2m10s
    task: >
      A class is about to submit 25 jobs at once, each with one master and one task. Set the master share so that all
      of them finish in time. More is not always better.
    goals:
      - {application: homework, finished: 25}
    reveal: >
      A master share of 0.5 leaves a task's room for every master. At 1, the masters fill the cluster, and no task
      ever runs.
    solution:
      - set: {yarn.scheduler.capacity.maximum-am-resource-percent: 0.5}
    claims:
      - {at: 68s, application: homework, running: 12, memory: 48 GiB}
    mistakes:
      - try: {set: {yarn.scheduler.capacity.maximum-am-resource-percent: 1}}
        claims: {application: homework, memory: 100 GiB, allocated: 25, running: 25, finished: 0}
