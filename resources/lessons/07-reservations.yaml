version: 1
title: Reservations and fragmentation
description: Free memory in small pieces is no use to a large container, so it reserves a node and waits.
speed: 3x

settings:
  yarn.scheduler.maximum-allocation-mb: 20480
  yarn.scheduler.capacity:
    root.queues: [small, large]
    root.small: {capacity: 50, user-limit-factor: 2}
    root.large: {capacity: 50}

nodes:
  - {count: 5, memory: 20 GiB, vcores: 10}

applications:
  - name: crumbs
    queue: small
    user: ana
    stages: [{tasks: 300, parallel: 38, memory: 2 GiB, duration: 40s..100s}]
  - {name: model, at: 16s, queue: large, user: ben, stages: [{memory: 12 GiB, duration: 5m}]}
  - {name: forecast, at: 72s, queue: large, user: ben, stages: [{memory: 16 GiB, duration: 5m}]}

lesson:
  introduction: >
    Ana's small tasks spread evenly over the nodes. Then Ben asks for a single container of 12 GiB, well within his
    queue's guarantee.
  claims:
    - {queue: large, guarantee: 50 GiB}
    - {from: 17s, at: 66s, application: model, allocated: 1}
    - {at: 66s, application: model, node: node-03, containers: 1, memory: 12 GiB}
  stops:
    - at: 15s
      ask: The cluster has 22 GiB free. Will Ben's 12 GiB start at once?
      reveal: No. A container must fit on one node, and the free memory lies in small pieces. That is fragmentation.
      claims:
        - {memory: 78 GiB}
        - {at: 25s, application: model, containers: 1, waits-on: does-not-fit}
    - at: 25s
      ask: One node now has a dotted outline. What does it mean for Ana's next tasks?
      reveal: >
        Ben has reserved that node. It takes nothing new, so each task that ends there widens the gap. Otherwise small
        tasks would fill every gap first.
      claims:
        - {application: model, reserved: 1}
        - {application: model, node: node-02, reserved: 1}
        - {from: 25s, at: 61s, application: crumbs, node: node-02, allocated: 0}
        - {from: 25s, at: 61s, application: crumbs, allocated: at least 1}
    - at: 66s
      ask: Ben's container has started, more than 40 seconds late. What did the reservation cost the cluster?
      reveal: >
        After a while Ben reserved a second node. Both gaps stood idle while they grew, and he needed only one.
        But nothing was killed.
      claims:
        - {at: 60s, application: model, containers: 1}
        - {at: 60s, node: node-02, memory: at most 12 GiB}
        - {at: 60s, node: node-03, memory: at most 12 GiB}
        - {application: model, containers: 2, reserved: 2}
        - {killed: 0}
  challenge:
    at: 70s
    until: 110s
    task: >
      Ben's next job needs 16 GiB in one piece. Change the settings so that it has them within 40 seconds from now.
      Kill at most 4 containers.
    goals:
      - {application: forecast, memory: at least 16 GiB}
      - {killed: at most 4}
    reveal: >
      Preemption alone does not help. Let it clear reserved nodes too, and it takes its victims from the one node where
      they make a gap.
    solution:
      - set:
          yarn.resourcemanager:
            scheduler.monitor.enable: true
            monitor.capacity.preemption.select_based_on_reserved_containers: true
    claims:
      - {killed: 3}
      - {node: node-02, killed: 3}
      - {application: forecast, node: node-02, memory: at least 16 GiB}
    mistakes:
      - try: {set: {yarn.resourcemanager.scheduler.monitor.enable: true}}
        claims: {application: forecast, memory: 2 GiB}
