version: 1
title: Waiting for the right host
description: Tasks pass up free nodes for a while to run beside their data, then settle for its rack or for anywhere.
speed: 10x

settings:
  yarn.scheduler.capacity:
    # Counted in offers that a request passes up: after 4 the rack will do, after 4 more any node.
    node-locality-delay: 4
    rack-locality-additional-delay: 4
    root.queues: default
    root.default.capacity: 100

nodes:
  - {count: 12, racks: 3, memory: 16 GiB, vcores: 8}

applications:
  # Three copies of each block, all over the cluster: nearly every task runs beside one.
  - name: spread-data
    stages:
      - {tasks: 60, parallel: 24, memory: 4 GiB, duration: 15s..25s, locality: 100%}

  # All its data is on one host, so most tasks have to settle.
  - name: hot-data
    at: 60s
    stages:
      - {tasks: 40, memory: 4 GiB, duration: 20s..30s, locality: {hosts: node-01}}

  # Never leaves its hosts, however idle the rest is.
  - name: pinned
    at: 2m
    stages:
      - {tasks: 16, memory: 4 GiB, duration: 15s..20s, locality: {hosts: [node-05, node-06], replicas: 1, relax-to: node}}
