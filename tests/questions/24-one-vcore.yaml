version: 1
title: I ask for several cores and YARN reports one
description: >
  The default calculator schedules on memory alone, so ten executors of 4 cores run on 16 cores and count as one each.
  Under the DominantResourceCalculator only three of them would fit.
until: 1m
settings:
  yarn.scheduler.capacity.root: {queues: default, default.capacity: 100}
nodes: {count: 2, memory: 32 GiB, vcores: 8}
applications: {name: spark, stages: {tasks: 10, memory: 4 GiB, vcores: 4, duration: 1h}}
