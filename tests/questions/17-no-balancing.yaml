version: 1
title: Equal guarantees, unequal shares, and nothing is preempted
description: >
  Two queues of 30% hold 30% and 70%. Preemption only lifts a queue to its guarantee, unless balancing is switched on.
until: 2m
settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.scheduler.capacity.root:
    queues: [a, b, c]
    a: {capacity: 30, user-limit-factor: 4}
    b: {capacity: 30, user-limit-factor: 4}
    c: {capacity: 40}
nodes: {count: 5, memory: 20 GiB, vcores: 16}
applications:
  - name: modest
    queue: a
    stages: [{tasks: 28, duration: 1h}, {tasks: 50, duration: 1h, with-previous: true, delay: 40s}]
  - {name: greedy, queue: b, at: 15s, stages: {tasks: 200, duration: 1h}}
