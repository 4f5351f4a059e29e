version: 1
title: My job is preempted on an idle cluster
description: >
  The queue's guarantee of 0.48 vcores is cut to 0, so its weight in the ideal split is 0 and its containers are taken
  again and again. Run it with --hadoop 3.3.6: Hadoop 3.4 has the fix.
until: 3m
settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.scheduler.capacity:
    resource-calculator: org.apache.hadoop.yarn.util.resource.DominantResourceCalculator
    root:
      queues: [low, middle, high]
      low: {capacity: 1, user-limit-factor: 100}
      middle: {capacity: 19}
      high: {capacity: 80}
nodes: {count: 3, memory: 56 GiB, vcores: 16}
applications: {name: hive, queue: low, stages: {tasks: 20, memory: 4 GiB, duration: 1h}}
