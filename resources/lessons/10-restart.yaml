version: 1
title: A restart and a killed master
description: Work lives through a restart of the ResourceManager, but not through the death of its own master.
speed: 3x

settings:
  yarn.resourcemanager.am.max-attempts: 3
  yarn.scheduler.capacity:
    root.queues: [prod, batch]
    root.prod: {capacity: 50}
    root.batch: {capacity: 50, user-limit-factor: 2}

nodes:
  - {count: 5, memory: 20 GiB, vcores: 10}

applications:
  - name: billing
    queue: prod
    user: ana
    master: {memory: 4 GiB, startup: 5s, failures: [{after: 45s, exit-status: 137}, {after: 40s, exit-status: 137}]}
    stages: [{tasks: 11, memory: 4 GiB, duration: 3m}]
  - name: report
    at: 17s
    queue: batch
    user: ben
    master: {memory: 4 GiB}
    stages: [{tasks: 3, memory: 4 GiB, duration: 15s}]
  - name: backfill
    at: 67s
    queue: batch
    user: ben
    master: {memory: 4 GiB}
    stages: [{tasks: 40, memory: 4 GiB, duration: 3m}]

events:
  - {at: 16s, restart: manager}

lesson:
  introduction: >
    Ana's billing job holds 48 GiB in prod. Two things will go wrong: first the ResourceManager restarts, and later her
    master is killed.
  claims:
    - {at: 15s, application: billing, memory: 48 GiB}
  stops:
    - at: 15s
      ask: The ResourceManager is about to restart. What happens to the 12 containers that are running?
      reveal: >
        Nothing. The restart preserves work: the nodes tell the new ResourceManager what they run, and the master
        registers again.
      claims:
        - {application: billing, containers: 12}
        - {at: 40s, application: billing, containers: 12, allocated: 12, attempts: 1}
    - at: 22s
      ask: Billing runs on, and half the cluster is free. Why does Ben's report not start?
      reveal: After a restart the scheduler hands out nothing for 10 seconds, while it learns what is running.
      claims:
        - {memory: 48 GiB}
        - {application: report, waiting: 1, waits-on: recovering}
        - {from: 16s, at: 26s, allocated: 0}
        - {at: 27s, application: report, running: 1}
    - at: 44s
      ask: Now the master of billing, marked ★, is about to be killed. Do its tasks live through this too?
      reveal: >
        No. The attempt ends, and all its containers with it. A second attempt gets a new master, and runs the
        unfinished tasks again.
      claims:
        - {at: 47s, application: billing, containers: 1, attempts: 2}
        - {at: 60s, application: billing, containers: 12, allocated: 24}
  challenge:
    at: 76s
    until: 105s
    task: >
      The master will be killed again in a moment, and this time backfill is waiting for room. Change the queues so that
      billing gets its 48 GiB back. Preempt nothing.
    goals:
      - {application: billing, memory: at least 48 GiB}
      - {killed: 0}
    reveal: >
      Set the maximum capacity of batch to 52. Without it, backfill borrows the room while the new master starts up.
    solution:
      - set: {yarn.scheduler.capacity.root.batch.maximum-capacity: 52}
    mistakes:
      # Changing nothing.
      - claims:
          - {application: backfill, memory: 96 GiB}
          - {at: 89s, application: billing, containers: 1}
          - {at: 89s, application: backfill, memory: 96 GiB}
