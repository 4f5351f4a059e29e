# A day of 1,000 nodes and about 4 million containers, in which a burst of work preempts every ten minutes.
version: 1
until: 24h
nodes: {count: 1000, racks: 25, memory: 64 GiB, vcores: 32}
settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.scheduler.capacity:
    user-limit-factor: 10
    root.queues: [batch, adhoc, ml, etl]
    root.batch.capacity: 40
    root.adhoc.capacity: 30
    root.ml.capacity: 15
    root.etl.capacity: 15
generators:
  - {name: job, every: 9s, until: 24h, queue: [batch, ml, etl], user: [ana, ben, chris],
     stages: {tasks: 200..540, memory: 4 GiB, duration: 2m..9m}}
  - {name: burst, at: 10m, every: 10m, until: 24h, queue: adhoc, user: dee,
     stages: {tasks: 3000, memory: 4 GiB, duration: 1m..3m}}
