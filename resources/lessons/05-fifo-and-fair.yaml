version: 1
title: FIFO against fair
description: The same two jobs in two queues. One queue serves the oldest first, the other the smallest holder.
speed: 5x

settings:
  yarn.scheduler.capacity:
    maximum-am-resource-percent: 0.5
    root.queues: [fifo, fair]
    root.fifo: {capacity: 50, maximum-capacity: 50, ordering-policy: fifo}
    root.fair: {capacity: 50, maximum-capacity: 50, ordering-policy: fair}

nodes:
  - {count: 4, memory: 20 GiB, vcores: 10}

applications:
  - {name: long-a, queue: fifo, stages: &long [{tasks: 110, memory: 2 GiB, duration: 10s}]}
  - {name: long-b, queue: fair, stages: *long}
  - {name: short-a, at: 15s, queue: fifo, stages: &short [{tasks: 9, memory: 2 GiB, duration: 10s}]}
  - {name: short-b, at: 15s, queue: fair, stages: *short}
  - {name: payroll, at: 102s, queue: fair, stages: &equal [{tasks: 50, memory: 2 GiB, duration: 10s}]}
  - {name: backup, at: 103s, queue: fair, stages: *equal}
  - {name: archive, at: 104s, queue: fair, stages: *equal}

lesson:
  introduction: >
    Two queues of 40 GiB differ in one setting: the order in which they serve their jobs. Each gets the same long job,
    and then the same short one.
  claims:
    - {queue: fifo, maximum: 40 GiB}
    - {queue: fair, maximum: 40 GiB}
  stops:
    - at: 14s
      ask: Both queues are nearly full, and the short jobs are about to arrive. Which of them finishes first?
      reveal: >
        The one in fair, which gives each free place to the job that holds least. FIFO gives it to the oldest job that
        still asks.
      claims:
        - {queue: fifo, memory: 32 GiB..40 GiB}
        - {queue: fair, memory: 32 GiB..40 GiB}
        - {at: 36s, application: short-b, finished: 1}
        - {at: 36s, application: short-a, finished: 0}
    - at: 36s
      ask: The short job in fair is done. The one in fifo has not even started. How long must it wait?
      reveal: Until the long job has no task left to ask for. That takes about 50 seconds in all.
      claims:
        - {application: short-b, finished: 1}
        - {application: short-a, waiting: 1}
        - {at: 90s, application: short-a, starts-after: 48s..52s}
        - {at: 64s, application: long-a, allocated: 111}
    - at: 78s
      ask: Fair was much better for the short job. Who paid for it?
      reveal: >
        The long job. In fifo it took 76 seconds, and in fair it takes 83. An order moves waiting around, and
        adds no room.
      claims:
        - {application: long-a, ends-after: 76s}
        - {at: 90s, application: long-b, ends-after: 83s..83500ms}
  challenge:
    at: 95s
    until: 165s
    task: >
      Three equal jobs are about to arrive in fair, and payroll is the first. Change that queue so that payroll is done
      within 60 seconds, while the queue stays within its 40 GiB.
    goals:
      - {application: payroll, ends-after: at most 60s}
      - {at: 2m, queue: fair, memory: at most 40 GiB}
    reveal: Switch the queue to fifo. When equal jobs share evenly, all of them finish late.
    solution:
      - set: {yarn.scheduler.capacity.root.fair.ordering-policy: fifo}
    mistakes:
      # Changing nothing.
      - claims: {at: 200s, queue: fair, running: 3, finished: 0}
