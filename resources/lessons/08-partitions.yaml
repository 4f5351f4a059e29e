version: 1
title: Partitions
description: Labelled nodes are kept for their owners, or lent while the owners are away.
speed: 3x

settings:
  yarn.scheduler.capacity:
    maximum-am-resource-percent: 0.5
    root:
      queues: [general, finance]
      accessible-node-labels.secure.capacity: 100
      accessible-node-labels.ssd.capacity: 100
    root.general: {capacity: 100, accessible-node-labels: " "}
    root.finance:
      capacity: 0
      accessible-node-labels: [secure, ssd]
      accessible-node-labels.secure.capacity: 100
      accessible-node-labels.ssd.capacity: 100

partitions:
  - {name: secure, exclusive: true}
  - {name: ssd, exclusive: false}

nodes:
  - {name: plain, count: 3, memory: 20 GiB, vcores: 10}
  - {name: ssd-01, memory: 20 GiB, vcores: 10, partition: ssd}
  - {name: secure-01, memory: 20 GiB, vcores: 10, partition: secure}

applications:
  - {name: crawl, queue: general, user: ana, stages: [{tasks: 120, memory: 2 GiB, duration: 2m}]}
  - name: ledger
    at: 31s
    queue: finance
    user: ben
    partition: secure
    stages: [{tasks: 18, memory: 2 GiB, duration: 2m}]

lesson:
  introduction: >
    Two nodes carry a label, which puts each in a partition of its own. Both belong to the queue finance.
    Ana's job in general asks for no label, and wants all it can get.
  claims:
    - {at: 29s, application: crawl, waits-on: cluster-full}
  stops:
    - at: 29s
      ask: Her job has filled the ssd node, but the secure node stands empty. What is the difference?
      reveal: >
        The ssd partition is shared, so it lends idle room to work without a label. The secure one is exclusive, and
        takes only work that asks for it.
      claims:
        - {application: crawl, node: ssd-01, memory: 20 GiB}
        - {node: secure-01, allocated: 0}
        - {at: 50s, application: ledger, node: secure-01, memory: 20 GiB}
        - {at: 1h, application: crawl, node: secure-01, allocated: 0}
    - at: 50s
      ask: Ben's job asked for secure, holds 20 GiB there and wants more. Could it use a plain node once one is free?
      reveal: No. Work that names a partition runs nowhere else. Each partition is a small cluster, with its own shares.
      claims:
        - {application: ledger, memory: 20 GiB}
        - {at: 1h, application: ledger, allocated: 19}
        - {at: 1h, application: ledger, node: secure-01, allocated: 19}
  challenge:
    at: 55s
    until: 75s
    task: Add a node so that Ben's job holds 38 GiB. Ana's job must not get any of the new room.
    goals:
      - {application: ledger, memory: at least 38 GiB}
      - {application: crawl, memory: at most 80 GiB}
    allow: nodes
    reveal: Add a node of 20 GiB in the partition secure. A plain or an ssd node would go to Ana's job.
    solution:
      - add-nodes: {name: secure-02, memory: 20 GiB, vcores: 10, partition: secure}
    mistakes:
      - try: {add-nodes: {name: plain-04, memory: 20 GiB, vcores: 10}}
        claims: {application: crawl, node: plain-04, memory: 20 GiB}
      - try: {add-nodes: {name: ssd-02, memory: 20 GiB, vcores: 10, partition: ssd}}
        claims: {application: crawl, node: ssd-02, memory: at least 16 GiB}
