version: 1
title: Labelled nodes, kept and lent
description: An exclusive partition stays idle for its owner, while a shared one is lent out and then taken back.
speed: 10x

settings:
  yarn.resourcemanager:
    scheduler.monitor.enable: true
    monitor.capacity.preemption.total_preemption_per_round: 0.5
  yarn.scheduler.capacity:
    root:
      queues: [general, finance]
      accessible-node-labels.secure.capacity: 100
      accessible-node-labels.ssd.capacity: 100
    root.general:
      capacity: 80
      user-limit-factor: 2
      accessible-node-labels: " "
    root.finance:
      capacity: 20
      accessible-node-labels: [secure, ssd]
      accessible-node-labels.secure.capacity: 100
      accessible-node-labels.ssd.capacity: 100

partitions:
  - {name: secure, exclusive: true}
  - {name: ssd, exclusive: false}

nodes:
  - {name: plain, count: 4, memory: 16 GiB, vcores: 8}
  - {name: secure, count: 2, memory: 16 GiB, vcores: 8, partition: secure}
  - {name: ssd, count: 2, memory: 16 GiB, vcores: 8, partition: ssd}

applications:
  - name: crawl
    queue: general
    user: ana
    stages:
      - {tasks: 45, memory: 4 GiB, duration: 80s..2m}

  - name: ledger
    at: 45s
    queue: finance
    user: ben
    partition: secure
    stages:
      - {tasks: 8, memory: 4 GiB, duration: 30s..40s}
      - {tasks: 12, memory: 4 GiB, duration: 30s..40s, partition: ssd, with-previous: true}
