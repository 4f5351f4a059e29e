version: 1
title: Lost nodes, failed masters and a restart
description: Applications live through a master's crash, the loss of a node and a restart of the ResourceManager.
speed: 10x

settings:
  yarn.resourcemanager.am.max-attempts: 3
  yarn.scheduler.capacity:
    maximum-am-resource-percent: 0.3
    root.queues: default
    root.default.capacity: 100

nodes:
  - {count: 6, racks: 2, memory: 16 GiB, vcores: 8}

applications:
  # Its next attempt keeps the tasks that were done.
  - name: resumes
    master: {failures: [{after: 50s, exit-status: 137}]}
    stages:
      - {tasks: 60, parallel: 12, memory: 2 GiB, duration: 20s..30s, failing: 10%, locality: 50%}
      - {tasks: 4, memory: 4 GiB, duration: 20s}

  - name: starts-over
    master: {new-attempt: start-over, failures: [{after: 35s}]}
    stages:
      - {tasks: 40, parallel: 12, memory: 2 GiB, duration: 20s..30s}

  - name: gives-up
    attempts: 2
    master: {failures: [{after: 15s}, {after: 15s}]}
    stages:
      - {tasks: 4, memory: 2 GiB, duration: 1m}

events:
  - {at: 70s, lose-node: node-02}
  - {at: 100s, restart: manager}
  - {at: 2m, restore-node: node-02}
  - {at: 2m10s, add-nodes: {count: 2, rack: rack-2, memory: 16 GiB, vcores: 8}}
