version: 1
title: Weights and a queue for each user
description: Queues are created as users arrive, and each newcomer shrinks the others' guarantees.
speed: 10x

settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.scheduler.capacity:
    queue-mappings: "u:etl:root.pipelines,u:%user:root.users.%user"
    root.queues: [pipelines, users]
    root.pipelines: {capacity: 1w, user-limit-factor: 4}
    root.users:
      capacity: 3w
      auto-queue-creation-v2.enabled: true

nodes:
  - {count: 6, memory: 16 GiB, vcores: 8}

applications:
  - {name: ingest, user: etl, stages: [{tasks: 60, parallel: 12, memory: 2 GiB, duration: 30s..50s}]}

generators:
  - name: query
    every: 25s
    count: 6
    user: [ana, ben, chris]
    stages:
      - {tasks: 20..40, memory: 2 GiB, duration: {shape: log-normal, mean: 40s, deviation: 20s, max: 2m}}
