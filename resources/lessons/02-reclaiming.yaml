version: 1
title: Reclaiming a share
description: Preemption warns, waits and then kills, a little at a time, until a queue has its share back.
speed: 2x

settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.scheduler.capacity:
    root.queues: [batch, adhoc]
    root.batch: {capacity: 50, user-limit-factor: 2}
    root.adhoc: {capacity: 50}

nodes:
  - {count: 5, memory: 20 GiB, vcores: 10}

applications:
  - name: etl
    queue: batch
    user: ana
    master: {memory: 4 GiB}
    stages: [{tasks: 48, memory: 4 GiB, duration: 10m}]
  - name: query
    at: 14s
    queue: adhoc
    user: ben
    master: {memory: 4 GiB}
    stages: [{tasks: 11, memory: 4 GiB, duration: 5m}]

lesson:
  introduction: >
    Two queues are guaranteed 50 GiB each, and preemption is on. Ana's long tasks in batch borrow the whole cluster.
    Then Ben's query arrives in adhoc.
  claims:
    - {queue: batch, guarantee: 50 GiB}
    - {queue: adhoc, guarantee: 50 GiB}
    - {at: 13s, queue: batch, memory: 100 GiB}
  stops:
    - at: 18s
      ask: The query waits, and one of Ana's containers is striped. It is still running. What is the countdown for?
      reveal: >
        It is a warning. Ana's master has 15 seconds to give the container back. This one ignores it, so the container
        will be killed.
      claims:
        - {application: query, waiting: 1}
        - {application: etl, warned: 1, killed: 0, memory: 100 GiB}
        - {at: 14999ms, warned: 0}
        - {at: 15s, warned: 1}
        - {at: 29999ms, killed: 0}
        - {at: 30s, application: etl, killed: 1}
    - at: 32s
      ask: The container was killed, and the query's master has its place. What became of the work in it?
      reveal: It is lost. The task goes back in line, and will run again from its start.
      claims:
        - {application: etl, killed: 1, memory: 96 GiB, waits-on: cluster-full}
        - {application: query, containers: 1}
        - {at: 1h, application: etl, finished: 1, killed: 12, allocated: 61}
    - at: 53s
      ask: The query asks for 48 GiB in all, within its guarantee, but holds only 8 GiB. Why is reclaiming so slow?
      reveal: >
        By default a round claims at most 10% of the cluster, and takes only 20% of that claim: here, one container.
        At this pace the query needs over three minutes to get everything.
      claims:
        - {application: query, memory: 8 GiB}
        - {warned: 3, killed: 2}
        - {at: 3m15s, application: query, memory: at most 44 GiB}
        - {at: 4m, application: query, memory: 48 GiB}
  challenge:
    at: 55s
    until: 80s
    task: >
      Change the settings so that the query holds its 48 GiB within 25 seconds. Leave batch at least its 50 GiB.
    goals:
      - {application: query, memory: at least 48 GiB}
      - {queue: batch, memory: at least 50 GiB}
    reveal: >
      Let a round claim 0.5 of the cluster, and set the termination factor to 1. One round then warns all that is owed.
    solution:
      - set:
          yarn.resourcemanager.monitor.capacity.preemption:
            total_preemption_per_round: 0.5
            natural_termination_factor: 1
    claims:
      - {at: 57s, warned: 9}
      - {from: 58s, warned: 0}
