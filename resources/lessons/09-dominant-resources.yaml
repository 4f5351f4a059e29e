version: 1
title: Dominant resources
description: When vcores count too, a queue's share is that of whatever it uses most.
speed: 5x

settings:
  yarn.scheduler.capacity:
    resource-calculator: org.apache.hadoop.yarn.util.resource.DominantResourceCalculator
    root.queues: [compute, cache]
    root.compute: {capacity: 50, user-limit-factor: 4}
    root.cache: {capacity: 50, user-limit-factor: 4}

nodes:
  - {count: 5, memory: 20 GiB, vcores: 20}

applications:
  - name: render
    queue: compute
    user: ana
    master: {memory: 1 GiB, vcores: 4}
    stages: [{tasks: 400, memory: 1 GiB, vcores: 4, duration: 15s..25s}]
  - name: index
    at: 16s
    queue: cache
    user: ben
    master: {memory: 4 GiB}
    stages: [{tasks: 300, memory: 4 GiB, vcores: 1, duration: 15s..25s}]

lesson:
  introduction: >
    This cluster has 100 GiB and 100 vcores, and its calculator counts both. Each of Ana's containers needs 1 GiB and
    4 vcores. Ben's will need 4 GiB and 1 vcore.
  claims:
    - {queue: root, maximum: 100 GiB}
    - {at: 1s, application: render, containers: 1, memory: 1 GiB, vcores: 4}
    - {at: 20s, application: index, containers: 1, memory: 4 GiB, vcores: 1}
  stops:
    - at: 15s
      ask: Only 25 GiB are in use, yet Ana's job gets nothing more. Why?
      reveal: All 100 vcores are taken. A node is full as soon as any one resource runs out.
      claims:
        - {memory: 25 GiB, vcores: 100}
        - {application: render, waits-on: cluster-full}
    - at: 35s
      ask: The two queues have equal capacities. Ben holds 68 GiB, and Ana only 17 GiB. Is that fair?
      reveal: >
        Yes. Each queue is measured by its dominant resource, the one of which it holds the larger share. Ben has 68% of
        the memory, and Ana 68% of the vcores.
      claims:
        - {user: ben, memory: 68 GiB, vcores: 17}
        - {user: ana, memory: 17 GiB, vcores: 68}
        - {queue: compute, guarantee: 50 GiB}
        - {queue: cache, guarantee: 50 GiB}
  challenge:
    at: 50s
    until: 100s
    task: >
      Ana has a deadline. Change the queues so that she holds at least 76 vcores, while Ben keeps at least 16 GiB.
    goals:
      - {user: ana, vcores: at least 76}
      - {user: ben, memory: at least 16 GiB}
    reveal: Give compute a capacity of 80 and cache 20. A capacity is a share of every resource at once.
    solution:
      - set: {yarn.scheduler.capacity.root: {compute.capacity: 80, cache.capacity: 20}}
    claims:
      - {queue: compute, guarantee: 80 GiB}
