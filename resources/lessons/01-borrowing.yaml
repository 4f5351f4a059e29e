version: 1
title: Sharing and borrowing
description: One queue borrows the idle room of another, and returns it only as its tasks end.
speed: 3x

settings:
  yarn.scheduler.capacity:
    root.queues: [batch, adhoc]
    root.batch.capacity: 90
    root.adhoc.capacity: 10

nodes:
  - {count: 5, memory: 20 GiB, vcores: 10}

applications:
  - {name: etl, queue: batch, user: ana, stages: [{tasks: 200, memory: 2 GiB, duration: 80s}]}
  - {name: query, at: 35s, queue: adhoc, user: ben, stages: [{tasks: 4, memory: 2 GiB, duration: 10s}]}
  - {name: urgent, at: 3m15s, queue: adhoc, user: ben, stages: [{tasks: 4, memory: 2 GiB, duration: 10s}]}

events:
  - {at: 21s, set: {yarn.scheduler.capacity.root.batch.user-limit-factor: 2}}

lesson:
  introduction: >
    This cluster has 100 GiB. The queue batch is guaranteed 90 GiB of it, and adhoc 10 GiB.
    Ana submits a job to batch that could use far more than all of it.
  claims:
    - {queue: root, maximum: 100 GiB}
    # Hadoop multiplies in single precision, and loses 1 MiB.
    - {queue: batch, guarantee: 92159 MiB..90 GiB}
    - {queue: adhoc, guarantee: 10 GiB}
  stops:
    - at: 20s
      ask: Her job has stopped at 92 GiB. It wants more, and nobody else is here. Why does the rest stay idle?
      reveal: >
        The user limit. By default one user gets no more than the queue's guarantee, 90 GiB, and one last container.
        We now raise user-limit-factor to 2.
      claims:
        - {application: etl, memory: 92 GiB, waits-on: user-limit}
        - {running: 1, waiting: 0}
        - {queue: batch, user-limit: 90 GiB}
        - {at: 25s, queue: batch, user-limit: 180 GiB}
    - at: 34s
      ask: Now batch has borrowed all 100 GiB. Ben is about to submit a query to adhoc. How soon does it start?
      reveal: >
        Not until one of Ana's tasks ends. Preemption is off by default, so a guarantee only puts adhoc first in line.
      claims:
        - {queue: batch, memory: 100 GiB}
        - {at: 80s, application: query, waiting: 1, waits-on: cluster-full}
        - {at: 90s, warned: 0, killed: 0}
    - at: 90s
      ask: The query started after 48 seconds, although Ana's job had been waiting longer. Why did adhoc get the room?
      reveal: >
        Free room goes to the queue that is furthest below its guarantee. When the query is done, batch borrows it
        again.
      claims:
        - {application: query, starts-after: 48s, memory: 10 GiB}
        - {application: etl, waits-on: cluster-full}
        - {at: 110s, queue: batch, memory: 100 GiB}
  challenge:
    at: 2m
    until: 3m50s
    task: >
      An urgent job comes to adhoc in 75 seconds. Change the queues so that it starts within 30 seconds.
      Kill nothing, and leave batch at least 80 GiB.
    goals:
      - {application: urgent, starts-after: at most 30s}
      - {killed: 0}
      - {queue: batch, memory: at least 80 GiB}
    reveal: >
      Set the maximum capacity of batch to 90. Nothing is killed: batch shrinks as its tasks end. The price is
      idle room.
    solution:
      - set: {yarn.scheduler.capacity.root.batch.maximum-capacity: 90}
    claims:
      - {at: 3m10s, memory: 88 GiB..90 GiB}
