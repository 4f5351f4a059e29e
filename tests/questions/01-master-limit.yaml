version: 1
title: My Spark shell dies before it starts
description: >
  Four masters hold 10,240 MiB of the 11,264 that the queue allows. The shell's master needs 2,560, so it is 1,536
  short. They also hold 4 vcores against a limit of 1, which plays no part.
until: 1m
settings:
  yarn.scheduler.capacity.root: {queues: default, default.capacity: 100}
  yarn.scheduler.minimum-allocation-mb: 512
nodes: {count: 2, memory: 55 GiB, vcores: 16}
generators: {name: session, count: 4, every: 1s, master: {memory: 2560}, stages: {duration: 1h}}
applications: {name: shell, at: 10s, master: {memory: 2560}, stages: {duration: 1h}}
