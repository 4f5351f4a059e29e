version: 1
title: My class project is stuck in ACCEPTED
description: No NodeManager has registered, so every limit is 0.
until: 1m
settings:
  yarn.scheduler.capacity.root: {queues: default, default.capacity: 100}
nodes: []
applications: {name: project, master: {memory: 1024}, stages: {duration: 1m}}
