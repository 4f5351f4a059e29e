version: 1
title: I set maximum-capacity to -1 to stop borrowing
description: A maximum-capacity of -1 means 100%, so the queue of 20% takes the whole cluster.
until: 1m
settings:
  yarn.scheduler.capacity.root:
    queues: [small, large]
    small: {capacity: 20, maximum-capacity: -1, user-limit-factor: 10}
    large: {capacity: 80}
nodes: {count: 5, memory: 20 GiB, vcores: 16}
applications: {name: borrower, queue: small, stages: {tasks: 200, duration: 1h}}
