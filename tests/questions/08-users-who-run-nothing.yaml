version: 1
title: Running apps starve because of users who run nothing
description: >
  Of four users, two are held by the master limit. Hadoop 2.7 and 2.8 divided the queue among all four. That was fixed:
  the limit is now half of the queue, not a quarter.
until: 2m
settings:
  yarn.scheduler.capacity.root: {queues: default, default.capacity: 100}
  yarn.scheduler.capacity.root.default:
    minimum-user-limit-percent: 25
    maximum-am-resource-percent: 0.04
nodes: {count: 5, memory: 20 GiB, vcores: 16}
applications:
  - name: early
    user: ana
    stages: [{tasks: 68, duration: 1h}, {tasks: 50, duration: 1h, with-previous: true, delay: 40s}]
  - {name: late, user: ben, at: 30s, stages: {tasks: 100, duration: 1h}}
  - {name: held-1, user: chris, at: 31s, stages: {tasks: 100, duration: 1h}}
  - {name: held-2, user: dana, at: 31s, stages: {tasks: 100, duration: 1h}}
