version: 1
title: First come, fair and urgent
description: The same jobs meet a FIFO queue and a fair one; only in the first does priority let a job jump ahead.
speed: 10x

settings:
  yarn.cluster.max-application-priority: 10
  yarn.scheduler.capacity:
    maximum-am-resource-percent: 0.5
    root.queues: [fifo, fair]
    root.fifo: {capacity: 50, maximum-capacity: 50}
    root.fair: {capacity: 50, maximum-capacity: 50, ordering-policy: fair}

nodes:
  - {count: 6, memory: 16 GiB, vcores: 8}

applications:
  - &long {name: fifo-long, queue: fifo, stages: [{tasks: 120, memory: 2 GiB, duration: 15s..30s}]}
  - &short {name: fifo-short, at: 20s, queue: fifo, stages: [{tasks: 15, memory: 2 GiB, duration: 15s..30s}]}
  - &urgent {<<: *short, name: fifo-urgent, at: 40s, priority: 5}
  - {<<: *long, name: fair-long, queue: fair}
  - {<<: *short, name: fair-short, queue: fair}
  - {<<: *urgent, name: fair-urgent, queue: fair}
