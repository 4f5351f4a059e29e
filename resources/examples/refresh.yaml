version: 1
title: Changing queues in mid-run
description: An operator moves capacity, adds a queue and drains an old one, without stopping any work.
speed: 10x

settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.scheduler.capacity:
    root.queues: [sales, legacy]
    root.sales: {capacity: 30, user-limit-factor: 4}
    root.legacy: {capacity: 70, user-limit-factor: 4}

nodes:
  - {count: 6, memory: 16 GiB, vcores: 8}

applications:
  - {name: forecast, queue: sales, user: ana, stages: [{tasks: 90, memory: 2 GiB, duration: 40s..70s}]}
  - {name: old-export, queue: legacy, user: ben, stages: [{tasks: 400, memory: 2 GiB, duration: 60s..90s}]}
  - {name: new-export, at: 100s, queue: exports, user: ben, stages: [{tasks: 30, memory: 2 GiB, duration: 30s..50s}]}

events:
  - at: 40s
    set:
      yarn.scheduler.capacity.root: {sales.capacity: 70, legacy.capacity: 30}

  # A stopped queue takes no new applications, and lets those that it has run on.
  - at: 90s
    set:
      yarn.scheduler.capacity.root:
        queues: [sales, legacy, exports]
        legacy: {capacity: 10, state: STOPPED}
        exports: {capacity: 20, user-limit-factor: 4}

  - {at: 2m30s, kill: old-export}

  - at: 2m40s
    set:
      yarn.scheduler.capacity.root: {queues: [sales, exports], exports.capacity: 30}
