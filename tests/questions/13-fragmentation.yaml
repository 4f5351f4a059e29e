version: 1
title: The cluster has room in total, but my big job never starts
description: Two small jobs land on a node each. 28 GiB and 28 cores are free, but only 14 of each on any one node.
until: 1m
settings:
  yarn.scheduler.capacity.root: {queues: default, default.capacity: 100}
  yarn.resource-types: yarn.io/gpu
  yarn.scheduler: {maximum-allocation-mb: 24576, maximum-allocation-vcores: 24}
  yarn.scheduler.capacity:
    resource-calculator: org.apache.hadoop.yarn.util.resource.DominantResourceCalculator
    maximum-am-resource-percent: 1
nodes: {count: 2, memory: 24 GiB, vcores: 24, resources: {yarn.io/gpu: 2}}
# Each job is one container, so it is written as a master whose only stage never comes.
applications:
  - {name: small-1, master: {memory: 10 GiB, vcores: 10}, stages: &idle {delay: 1h, duration: 1s}}
  - {name: small-2, master: {memory: 10 GiB, vcores: 10}, stages: *idle}
  - {name: big, at: 10s, master: {memory: 20 GiB, vcores: 20}, stages: *idle}
