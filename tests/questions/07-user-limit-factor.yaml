version: 1
title: Nothing is scheduled past 90%
description: >
  A user-limit-factor of 1 holds one user to the queue's guarantee, although the other queue is idle. A second user,
  who comes after a minute, takes the cluster to 100%.
until: 2m
settings:
  yarn.scheduler.capacity.root: {queues: [default, dev], default.capacity: 90, dev.capacity: 10}
nodes: {count: 5, memory: 20 GiB, vcores: 16}
applications:
  - {name: train, user: first, stages: {tasks: 200, duration: 1h}}
  - {name: other, user: second, at: 1m, stages: {tasks: 200, duration: 1h}}
