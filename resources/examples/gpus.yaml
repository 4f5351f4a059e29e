version: 1
title: Memory, cores and GPUs
description: With the dominant-resource calculator, each queue's share is that of whatever it uses most.
speed: 10x

settings:
  yarn.resource-types: yarn.io/gpu
  yarn.scheduler: {maximum-allocation-mb: 32768, maximum-allocation-vcores: 8}
  yarn.resourcemanager:
    scheduler.monitor.enable: true
    monitor.capacity.preemption.total_preemption_per_round: 0.3
  yarn.scheduler.capacity:
    resource-calculator: org.apache.hadoop.yarn.util.resource.DominantResourceCalculator
    root.queues: [training, research, encoding]
    root.training: {capacity: "[memory=131072,vcores=24,yarn.io/gpu=8]", user-limit-factor: 3}
    root.research: {capacity: "[memory=131072,vcores=24,yarn.io/gpu=8]", user-limit-factor: 3}
    root.encoding: {capacity: "[memory=131072,vcores=48,yarn.io/gpu=0]", user-limit-factor: 3}

nodes:
  - {name: gpu, count: 4, memory: 64 GiB, vcores: 16, resources: {yarn.io/gpu: 4}}
  - {name: cpu, count: 2, memory: 64 GiB, vcores: 16}

applications:
  - name: train-vision
    queue: training
    user: mei
    stages:
      - {tasks: 24, memory: 8 GiB, vcores: 2, resources: {yarn.io/gpu: 1}, duration: 90s..2m}

  - name: transcode
    at: 10s
    queue: encoding
    user: ana
    stages:
      - {tasks: 40, memory: 2 GiB, vcores: 4, duration: 30s..50s}

  - name: experiment
    at: 25s
    queue: research
    user: ben
    stages:
      - {tasks: 8, memory: 16 GiB, vcores: 2, resources: {yarn.io/gpu: 2}, duration: 40s..60s}
