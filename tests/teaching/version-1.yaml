# Every key of expectations and lessons in version 1. Later versions must still read it, so never edit it.
version: 1
settings:
  yarn.scheduler.capacity.root: {queues: [a, b], a.capacity: 50, b.capacity: 50}
nodes: {count: 2, memory: 8 GiB, vcores: 8}
applications:
  - {name: job, queue: a, user: ann, stages: [{memory: 2 GiB, listed: [1m, 1m, 1m, 1m, 1m, {duration: 1m, host: node-02}]}]}
expect:
  - {at: 20s, queue: a, memory: 10 GiB, vcores: 5, containers: 5, running: 1, waiting: 0, waits-on: user-limit}
  - {at: 20s, queue: root.a, guarantee: 8 GiB, maximum: 16 GiB, user-limit: 8 GiB, master-limit: at least 1 GiB}
  - {user: ann, allocated: 7, reserved: 0, warned: 0, killed: 0, attempts: 1, finished: 1, failed: 0}
  - {from: 1s, node: node-01, node-local: 0, rack-local: at most 1, off-switch: 1..6}
  - {application: job, starts-after: at most 1s, ends-after: 2m..3m}
lesson:
  introduction: One user, half a cluster.
  claims: {queue: a, guarantee: 8 GiB}
  stops:
    - {at: 20s, ask: "Why does it wait?", reveal: The user limit., claims: {waits-on: user-limit}}
  challenge:
    at: 25s
    until: 40s
    task: Run all its tasks.
    goals: {containers: 7}
    allow: [settings, nodes, applications, restart]
    reveal: Raise the factor.
    solution: {set: {yarn.scheduler.capacity.root.a.user-limit-factor: 2}}
    claims: {memory: 14 GiB}
    mistakes: {try: {restart: manager}, claims: {containers: 5}}
