version: 1
title: A queue takes back its share
description: Batch work borrows the idle cluster, until analysts arrive and preemption returns their share.
speed: 30x

settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.resourcemanager.monitor.capacity.preemption.natural_termination_factor: 0.4
  yarn.scheduler.capacity:
    node-locality-delay: 3
    root.queues: [batch, adhoc, ml]
    # A user-limit-factor above 1 is what lets one user borrow beyond the queue's guarantee.
    root.batch: {capacity: 60, user-limit-factor: 2}
    root.adhoc: {capacity: 30, user-limit-factor: 2}
    root.ml: {capacity: 10, maximum-capacity: 10}

nodes:
  - {count: 20, racks: 4, memory: 64 GiB, vcores: 16}

applications:
  - name: train-ranker
    queue: ml
    user: mei
    master: {memory: 8 GiB}
    stages:
      - {tasks: 30, memory: 8 GiB, duration: 3m30s..4m30s}

  # Ignores warnings, so its containers are killed.
  - name: nightly-etl
    queue: batch
    user: etl
    master: {memory: 8 GiB}
    stages:
      - {tasks: 210, parallel: 130, memory: 8 GiB, duration: 2m30s..3m30s, locality: {share: 80%, replicas: 2}}

  # Gives a container back when it is warned.
  - name: reindex
    at: 4s
    queue: batch
    user: search
    master: {memory: 8 GiB, when-warned: give-back}
    stages:
      - {tasks: 24, parallel: 12, memory: 8 GiB, duration: 90s..2m, locality: {share: 50%, replicas: 1}}

generators:
  - name: notebook
    at: 60s
    every: 20s..60s
    count: 7
    queue: adhoc
    user: [ana, ben, chris]
    master: {memory: 8 GiB}
    stages:
      - {tasks: 45..60, memory: 8 GiB, duration: 30s..70s, locality: {share: 70%, replicas: 1}}
