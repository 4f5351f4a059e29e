version: 1
title: Locality delay
description: Tasks pass up free nodes to run beside their data. The delay trades waiting against network traffic.
speed: 2x

settings:
  yarn.scheduler.capacity:
    node-locality-delay: 40
    rack-locality-additional-delay: 0
    root.queues: default
    root.default.capacity: 100

nodes:
  - {count: 8, racks: 2, memory: 16 GiB, vcores: 8}

applications:
  - name: patient
    stages: [{tasks: 6, memory: 2 GiB, duration: 10s, locality: {hosts: node-07, replicas: 1}}]
  - name: crowded
    at: 17s
    stages: &wide [{tasks: 20, memory: 2 GiB, duration: 10s, locality: {hosts: node-07, replicas: 1}}]
  - {name: hasty, at: 42s, stages: *wide}
  - {name: daily, at: 62s, stages: *wide}

events:
  - {at: 41s, set: {yarn.scheduler.capacity.node-locality-delay: 0}}

lesson:
  introduction: >
    All the data of these jobs is on node-07, in rack-2. A task runs best on that node, next best in its rack, and worst
    off-switch, in the other rack.
  stops:
    - at: 8s
      ask: Other nodes offered room first. Why did all 6 tasks land on node-07?
      reveal: >
        The locality delay lets a job pass up offers. It counts offers, not seconds: here 40, but never more than
        there are nodes.
      claims:
        - {application: patient, node: node-07, node-local: 6}
        - {application: patient, rack-local: 0, off-switch: 0}
    - at: 28s
      ask: The next job has 20 tasks, and node-07 holds 8. What did the others do?
      reveal: >
        They passed up offers, and then settled: 4 in the rack and 8 off-switch. The job takes 20 seconds.
        We now set the delay to 0, and run it again.
      claims:
        - {application: crowded, node-local: 8, rack-local: 4, off-switch: 8, containers: 21}
        - {at: 40s, application: crowded, ends-after: 20s}
    - at: 48s
      ask: With no delay, all 20 tasks started at once. What did that cost?
      reveal: >
        Not one runs beside its data. The job takes 14 seconds here, but on a real cluster every task would now read
        over the network.
      claims:
        - {at: 45s, application: hasty, containers: 21}
        - {application: hasty, node-local: 0}
        - {at: 58s, application: hasty, ends-after: 14s}
  challenge:
    at: 60s
    until: 85s
    task: >
      The same job comes once more. Set the two delays so that 8 tasks run on node-07, none runs off-switch, and the
      job is done within 22 seconds.
    goals:
      - {application: daily, node-local: at least 8, off-switch: 0, ends-after: at most 22s}
    reveal: >
      Set the node delay to 2 and the additional rack delay to 8. Tasks soon settle for the rack, but hold out against
      the other one.
    solution:
      - set: {yarn.scheduler.capacity: {node-locality-delay: 2, rack-locality-additional-delay: 8}}
    claims:
      - {application: daily, rack-local: 12}
