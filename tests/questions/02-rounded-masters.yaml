version: 1
title: 300 GB is free, so why does job eleven wait?
description: Each master asks for 1 GiB and is rounded up to 4, so ten fill the 40 GiB that masters may hold.
until: 1m
settings:
  yarn.scheduler.capacity.root: {queues: default, default.capacity: 100}
  yarn.scheduler.minimum-allocation-mb: 4096
  yarn.scheduler.capacity.maximum-am-resource-percent: 0.1
nodes: {count: 10, memory: 40 GiB, vcores: 16}
generators: {name: job, count: 11, every: 1s, master: {memory: 1 GiB}, stages: {duration: 1h}}
