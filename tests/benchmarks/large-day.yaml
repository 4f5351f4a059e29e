# A day of a very large cluster: 10,000 nodes, 800 leaf queues, 5,000 live applications and 500 containers a second.
# `yarnscope simulate large-day.yaml --until 10m --expect` checks the first ten minutes of that.
version: 1
title: A large day
description: 10,000 nodes and 800 queues run 500 containers a second for 24 hours.
until: 24h

nodes:
  - {count: 10000, racks: 250, memory: 64 GiB, vcores: 32}

settings:
  yarn.resourcemanager.nodemanagers.heartbeat-interval-ms: 1000
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.resourcemanager.monitor.capacity.preemption.natural_termination_factor: 1
  yarn.scheduler.maximum-allocation-mb: 16384
  yarn.scheduler.capacity:
    maximum-applications: 1000000
    user-limit-factor: 40
    root:
      queues: [
        d01, d02, d03, d04, d05, d06, d07, d08, d09, d10, d11, d12, d13, d14, d15, d16, d17, d18, d19, d20]
      # Sixteen departments may borrow from each other.
      d01: &open
        capacity: 5
        queues: [
          q01, q02, q03, q04, q05, q06, q07, q08, q09, q10, q11, q12, q13, q14, q15, q16, q17, q18, q19, q20, q21,
          q22, q23, q24, q25, q26, q27, q28, q29, q30, q31, q32, q33, q34, q35, q36, q37, q38, q39, q40]
        q01: &leaf {capacity: 2.5}
        q02: *leaf
        q03: *leaf
        q04: *leaf
        q05: *leaf
        q06: *leaf
        q07: *leaf
        q08: *leaf
        q09: *leaf
        q10: *leaf
        q11: *leaf
        q12: *leaf
        q13: *leaf
        q14: *leaf
        q15: *leaf
        q16: *leaf
        q17: *leaf
        q18: *leaf
        q19: *leaf
        q20: *leaf
        q21: *leaf
        q22: *leaf
        q23: *leaf
        q24: *leaf
        q25: *leaf
        q26: *leaf
        q27: *leaf
        q28: *leaf
        q29: *leaf
        q30: *leaf
        q31: *leaf
        q32: *leaf
        q33: *leaf
        q34: *leaf
        q35: *leaf
        q36: *leaf
        q37: *leaf
        q38: *leaf
        q39: *leaf
        q40: *leaf
      d02: *open
      d03: *open
      d04: *open
      d05: *open
      d06: *open
      d07: *open
      d08: *open
      d09: *open
      d10: *open
      d11: *open
      d12: *open
      d13: *open
      d14: *open
      d15: *open
      d16: *open
      # Four are held to their share and always full, so their queues preempt each other.
      d17: &capped {<<: *open, maximum-capacity: 5}
      d18: *capped
      d19: *capped
      d20: *capped

applications:
  - &backfill
    name: backfill-17
    queue: root.d17.q01
    user: research
    stages:
      - {tasks: 20000000, memory: 4 GiB, duration: {shape: exponential, mean: 2h}}
  - {<<: *backfill, name: backfill-18, queue: root.d18.q01}
  - {<<: *backfill, name: backfill-19, queue: root.d19.q01}
  - {<<: *backfill, name: backfill-20, queue: root.d20.q01}

# Durations are exponential, so tasks end at a steady rate from the start. Each size of job has three generators: the
# day's arrivals, and the jobs that the day finds in mid-run and near their end.
generators:
  - &job
    name: small
    every: {shape: exponential, mean: 1s}
    until: 24h
    user: &users [ana, ben, chen, dara, eli, fay, gus, hana]
    stages:
      - &small
        tasks: 50..250
        parallel: 24
        memory: 2 GiB
        duration: {shape: exponential, mean: 175s}
        locality: &locality 53%
    queue: [
      root.d01.q01, root.d01.q02, root.d01.q03, root.d01.q04, root.d01.q05, root.d01.q06, root.d01.q07, root.d01.q08,
      root.d01.q09, root.d01.q10, root.d01.q11, root.d01.q12, root.d01.q13, root.d01.q14, root.d01.q15, root.d01.q16,
      root.d01.q17, root.d01.q18, root.d01.q19, root.d01.q20, root.d01.q21, root.d01.q22, root.d01.q23, root.d01.q24,
      root.d01.q25, root.d01.q26, root.d01.q27, root.d01.q28, root.d01.q29, root.d01.q30, root.d01.q31, root.d01.q32,
      root.d01.q33, root.d01.q34, root.d01.q35, root.d01.q36, root.d01.q37, root.d01.q38, root.d01.q39, root.d01.q40,
      root.d02.q01, root.d02.q02, root.d02.q03, root.d02.q04, root.d02.q05, root.d02.q06, root.d02.q07, root.d02.q08,
      root.d02.q09, root.d02.q10, root.d02.q11, root.d02.q12, root.d02.q13, root.d02.q14, root.d02.q15, root.d02.q16,
      root.d02.q17, root.d02.q18, root.d02.q19, root.d02.q20, root.d02.q21, root.d02.q22, root.d02.q23, root.d02.q24,
      root.d02.q25, root.d02.q26, root.d02.q27, root.d02.q28, root.d02.q29, root.d02.q30, root.d02.q31, root.d02.q32,
      root.d02.q33, root.d02.q34, root.d02.q35, root.d02.q36, root.d02.q37, root.d02.q38, root.d02.q39, root.d02.q40,
      root.d03.q01, root.d03.q02, root.d03.q03, root.d03.q04, root.d03.q05, root.d03.q06, root.d03.q07, root.d03.q08,
      root.d03.q09, root.d03.q10, root.d03.q11, root.d03.q12, root.d03.q13, root.d03.q14, root.d03.q15, root.d03.q16,
      root.d03.q17, root.d03.q18, root.d03.q19, root.d03.q20, root.d03.q21, root.d03.q22, root.d03.q23, root.d03.q24,
      root.d03.q25, root.d03.q26, root.d03.q27, root.d03.q28, root.d03.q29, root.d03.q30, root.d03.q31, root.d03.q32,
      root.d03.q33, root.d03.q34, root.d03.q35, root.d03.q36, root.d03.q37, root.d03.q38, root.d03.q39, root.d03.q40,
      root.d04.q01, root.d04.q02, root.d04.q03, root.d04.q04, root.d04.q05, root.d04.q06, root.d04.q07, root.d04.q08,
      root.d04.q09, root.d04.q10, root.d04.q11, root.d04.q12, root.d04.q13, root.d04.q14, root.d04.q15, root.d04.q16,
      root.d04.q17, root.d04.q18, root.d04.q19, root.d04.q20, root.d04.q21, root.d04.q22, root.d04.q23, root.d04.q24,
      root.d04.q25, root.d04.q26, root.d04.q27, root.d04.q28, root.d04.q29, root.d04.q30, root.d04.q31, root.d04.q32,
      root.d04.q33, root.d04.q34, root.d04.q35, root.d04.q36, root.d04.q37, root.d04.q38, root.d04.q39, root.d04.q40,
      root.d05.q01, root.d05.q02, root.d05.q03, root.d05.q04, root.d05.q05, root.d05.q06, root.d05.q07, root.d05.q08,
      root.d05.q09, root.d05.q10, root.d05.q11, root.d05.q12, root.d05.q13, root.d05.q14, root.d05.q15, root.d05.q16,
      root.d05.q17, root.d05.q18, root.d05.q19, root.d05.q20, root.d05.q21, root.d05.q22, root.d05.q23, root.d05.q24,
      root.d05.q25, root.d05.q26, root.d05.q27, root.d05.q28, root.d05.q29, root.d05.q30, root.d05.q31, root.d05.q32,
      root.d05.q33, root.d05.q34, root.d05.q35, root.d05.q36, root.d05.q37, root.d05.q38, root.d05.q39, root.d05.q40,
      root.d06.q01, root.d06.q02, root.d06.q03, root.d06.q04, root.d06.q05, root.d06.q06, root.d06.q07, root.d06.q08,
      root.d06.q09, root.d06.q10, root.d06.q11, root.d06.q12, root.d06.q13, root.d06.q14, root.d06.q15, root.d06.q16,
      root.d06.q17, root.d06.q18, root.d06.q19, root.d06.q20, root.d06.q21, root.d06.q22, root.d06.q23, root.d06.q24,
      root.d06.q25, root.d06.q26, root.d06.q27, root.d06.q28, root.d06.q29, root.d06.q30, root.d06.q31, root.d06.q32,
      root.d06.q33, root.d06.q34, root.d06.q35, root.d06.q36, root.d06.q37, root.d06.q38, root.d06.q39, root.d06.q40,
      root.d07.q01, root.d07.q02, root.d07.q03, root.d07.q04, root.d07.q05, root.d07.q06, root.d07.q07, root.d07.q08,
      root.d07.q09, root.d07.q10, root.d07.q11, root.d07.q12, root.d07.q13, root.d07.q14, root.d07.q15, root.d07.q16,
      root.d07.q17, root.d07.q18, root.d07.q19, root.d07.q20, root.d07.q21, root.d07.q22, root.d07.q23, root.d07.q24,
      root.d07.q25, root.d07.q26, root.d07.q27, root.d07.q28, root.d07.q29, root.d07.q30, root.d07.q31, root.d07.q32,
      root.d07.q33, root.d07.q34, root.d07.q35, root.d07.q36, root.d07.q37, root.d07.q38, root.d07.q39, root.d07.q40,
      root.d08.q01, root.d08.q02, root.d08.q03, root.d08.q04, root.d08.q05, root.d08.q06, root.d08.q07, root.d08.q08,
      root.d08.q09, root.d08.q10, root.d08.q11, root.d08.q12, root.d08.q13, root.d08.q14, root.d08.q15, root.d08.q16,
      root.d08.q17, root.d08.q18, root.d08.q19, root.d08.q20, root.d08.q21, root.d08.q22, root.d08.q23, root.d08.q24,
      root.d08.q25, root.d08.q26, root.d08.q27, root.d08.q28, root.d08.q29, root.d08.q30, root.d08.q31, root.d08.q32,
      root.d08.q33, root.d08.q34, root.d08.q35, root.d08.q36, root.d08.q37, root.d08.q38, root.d08.q39, root.d08.q40,
      root.d09.q01, root.d09.q02, root.d09.q03, root.d09.q04, root.d09.q05, root.d09.q06, root.d09.q07, root.d09.q08,
      root.d09.q09, root.d09.q10, root.d09.q11, root.d09.q12, root.d09.q13, root.d09.q14, root.d09.q15, root.d09.q16,
      root.d09.q17, root.d09.q18, root.d09.q19, root.d09.q20, root.d09.q21, root.d09.q22, root.d09.q23, root.d09.q24,
      root.d09.q25, root.d09.q26, root.d09.q27, root.d09.q28, root.d09.q29, root.d09.q30, root.d09.q31, root.d09.q32,
      root.d09.q33, root.d09.q34, root.d09.q35, root.d09.q36, root.d09.q37, root.d09.q38, root.d09.q39, root.d09.q40,
      root.d10.q01, root.d10.q02, root.d10.q03, root.d10.q04, root.d10.q05, root.d10.q06, root.d10.q07, root.d10.q08,
      root.d10.q09, root.d10.q10, root.d10.q11, root.d10.q12, root.d10.q13, root.d10.q14, root.d10.q15, root.d10.q16,
      root.d10.q17, root.d10.q18, root.d10.q19, root.d10.q20, root.d10.q21, root.d10.q22, root.d10.q23, root.d10.q24,
      root.d10.q25, root.d10.q26, root.d10.q27, root.d10.q28, root.d10.q29, root.d10.q30, root.d10.q31, root.d10.q32,
      root.d10.q33, root.d10.q34, root.d10.q35, root.d10.q36, root.d10.q37, root.d10.q38, root.d10.q39, root.d10.q40,
      root.d11.q01, root.d11.q02, root.d11.q03, root.d11.q04, root.d11.q05, root.d11.q06, root.d11.q07, root.d11.q08,
      root.d11.q09, root.d11.q10, root.d11.q11, root.d11.q12, root.d11.q13, root.d11.q14, root.d11.q15, root.d11.q16,
      root.d11.q17, root.d11.q18, root.d11.q19, root.d11.q20, root.d11.q21, root.d11.q22, root.d11.q23, root.d11.q24,
      root.d11.q25, root.d11.q26, root.d11.q27, root.d11.q28, root.d11.q29, root.d11.q30, root.d11.q31, root.d11.q32,
      root.d11.q33, root.d11.q34, root.d11.q35, root.d11.q36, root.d11.q37, root.d11.q38, root.d11.q39, root.d11.q40,
      root.d12.q01, root.d12.q02, root.d12.q03, root.d12.q04, root.d12.q05, root.d12.q06, root.d12.q07, root.d12.q08,
      root.d12.q09, root.d12.q10, root.d12.q11, root.d12.q12, root.d12.q13, root.d12.q14, root.d12.q15, root.d12.q16,
      root.d12.q17, root.d12.q18, root.d12.q19, root.d12.q20, root.d12.q21, root.d12.q22, root.d12.q23, root.d12.q24,
      root.d12.q25, root.d12.q26, root.d12.q27, root.d12.q28, root.d12.q29, root.d12.q30, root.d12.q31, root.d12.q32,
      root.d12.q33, root.d12.q34, root.d12.q35, root.d12.q36, root.d12.q37, root.d12.q38, root.d12.q39, root.d12.q40,
      root.d13.q01, root.d13.q02, root.d13.q03, root.d13.q04, root.d13.q05, root.d13.q06, root.d13.q07, root.d13.q08,
      root.d13.q09, root.d13.q10, root.d13.q11, root.d13.q12, root.d13.q13, root.d13.q14, root.d13.q15, root.d13.q16,
      root.d13.q17, root.d13.q18, root.d13.q19, root.d13.q20, root.d13.q21, root.d13.q22, root.d13.q23, root.d13.q24,
      root.d13.q25, root.d13.q26, root.d13.q27, root.d13.q28, root.d13.q29, root.d13.q30, root.d13.q31, root.d13.q32,
      root.d13.q33, root.d13.q34, root.d13.q35, root.d13.q36, root.d13.q37, root.d13.q38, root.d13.q39, root.d13.q40,
      root.d14.q01, root.d14.q02, root.d14.q03, root.d14.q04, root.d14.q05, root.d14.q06, root.d14.q07, root.d14.q08,
      root.d14.q09, root.d14.q10, root.d14.q11, root.d14.q12, root.d14.q13, root.d14.q14, root.d14.q15, root.d14.q16,
      root.d14.q17, root.d14.q18, root.d14.q19, root.d14.q20, root.d14.q21, root.d14.q22, root.d14.q23, root.d14.q24,
      root.d14.q25, root.d14.q26, root.d14.q27, root.d14.q28, root.d14.q29, root.d14.q30, root.d14.q31, root.d14.q32,
      root.d14.q33, root.d14.q34, root.d14.q35, root.d14.q36, root.d14.q37, root.d14.q38, root.d14.q39, root.d14.q40,
      root.d15.q01, root.d15.q02, root.d15.q03, root.d15.q04, root.d15.q05, root.d15.q06, root.d15.q07, root.d15.q08,
      root.d15.q09, root.d15.q10, root.d15.q11, root.d15.q12, root.d15.q13, root.d15.q14, root.d15.q15, root.d15.q16,
      root.d15.q17, root.d15.q18, root.d15.q19, root.d15.q20, root.d15.q21, root.d15.q22, root.d15.q23, root.d15.q24,
      root.d15.q25, root.d15.q26, root.d15.q27, root.d15.q28, root.d15.q29, root.d15.q30, root.d15.q31, root.d15.q32,
      root.d15.q33, root.d15.q34, root.d15.q35, root.d15.q36, root.d15.q37, root.d15.q38, root.d15.q39, root.d15.q40,
      root.d16.q01, root.d16.q02, root.d16.q03, root.d16.q04, root.d16.q05, root.d16.q06, root.d16.q07, root.d16.q08,
      root.d16.q09, root.d16.q10, root.d16.q11, root.d16.q12, root.d16.q13, root.d16.q14, root.d16.q15, root.d16.q16,
      root.d16.q17, root.d16.q18, root.d16.q19, root.d16.q20, root.d16.q21, root.d16.q22, root.d16.q23, root.d16.q24,
      root.d16.q25, root.d16.q26, root.d16.q27, root.d16.q28, root.d16.q29, root.d16.q30, root.d16.q31, root.d16.q32,
      root.d16.q33, root.d16.q34, root.d16.q35, root.d16.q36, root.d16.q37, root.d16.q38, root.d16.q39, root.d16.q40]
  - {<<: *job, name: medium, every: {shape: exponential, mean: 800ms}, stages: [&medium {<<: *small, memory: 4 GiB}]}
  - {<<: *job, name: large, every: {shape: exponential, mean: 1200ms}, stages: [&large {<<: *small, memory: 8 GiB}]}
  - {<<: *job, name: huge, every: {shape: exponential, mean: 7s}, stages: [&huge {<<: *small, memory: 16 GiB}]}

  - <<: *job
    name: small-midway
    every: 1ms
    count: 930
    stages: [{<<: *small, tasks: &midway {shape: normal, mean: 98, deviation: 55, min: 25, max: 250}}]
  - <<: *job
    name: medium-midway
    every: 1ms
    count: 1160
    stages: [{<<: *medium, tasks: *midway}]
  - <<: *job
    name: large-midway
    every: 1ms
    count: 780
    stages: [{<<: *large, tasks: *midway}]
  - <<: *job
    name: huge-midway
    every: 1ms
    count: 130
    stages: [{<<: *huge, tasks: *midway}]
  - <<: *job
    name: small-ending
    every: 1ms
    count: 670
    stages: [{<<: *small, tasks: &ending {shape: exponential, mean: 6, min: 1, max: 24}}]
  - <<: *job
    name: medium-ending
    every: 1ms
    count: 840
    stages: [{<<: *medium, tasks: *ending}]
  - <<: *job
    name: large-ending
    every: 1ms
    count: 560
    stages: [{<<: *large, tasks: *ending}]
  - <<: *job
    name: huge-ending
    every: 1ms
    count: 100
    stages: [{<<: *huge, tasks: *ending}]

  - name: urgent
    at: 20s
    every: {shape: exponential, mean: 11s}
    until: 24h
    user: *users
    stages:
      - {tasks: 105, memory: 4 GiB, duration: 20s..40s}
    queue: [
      root.d17.q02, root.d17.q03, root.d17.q04, root.d17.q05, root.d17.q06, root.d17.q07, root.d17.q08, root.d17.q09,
      root.d17.q10, root.d17.q11, root.d17.q12, root.d17.q13, root.d17.q14, root.d17.q15, root.d17.q16, root.d17.q17,
      root.d17.q18, root.d17.q19, root.d17.q20, root.d17.q21, root.d17.q22, root.d17.q23, root.d17.q24, root.d17.q25,
      root.d17.q26, root.d17.q27, root.d17.q28, root.d17.q29, root.d17.q30, root.d17.q31, root.d17.q32, root.d17.q33,
      root.d17.q34, root.d17.q35, root.d17.q36, root.d17.q37, root.d17.q38, root.d17.q39, root.d17.q40, root.d18.q02,
      root.d18.q03, root.d18.q04, root.d18.q05, root.d18.q06, root.d18.q07, root.d18.q08, root.d18.q09, root.d18.q10,
      root.d18.q11, root.d18.q12, root.d18.q13, root.d18.q14, root.d18.q15, root.d18.q16, root.d18.q17, root.d18.q18,
      root.d18.q19, root.d18.q20, root.d18.q21, root.d18.q22, root.d18.q23, root.d18.q24, root.d18.q25, root.d18.q26,
      root.d18.q27, root.d18.q28, root.d18.q29, root.d18.q30, root.d18.q31, root.d18.q32, root.d18.q33, root.d18.q34,
      root.d18.q35, root.d18.q36, root.d18.q37, root.d18.q38, root.d18.q39, root.d18.q40, root.d19.q02, root.d19.q03,
      root.d19.q04, root.d19.q05, root.d19.q06, root.d19.q07, root.d19.q08, root.d19.q09, root.d19.q10, root.d19.q11,
      root.d19.q12, root.d19.q13, root.d19.q14, root.d19.q15, root.d19.q16, root.d19.q17, root.d19.q18, root.d19.q19,
      root.d19.q20, root.d19.q21, root.d19.q22, root.d19.q23, root.d19.q24, root.d19.q25, root.d19.q26, root.d19.q27,
      root.d19.q28, root.d19.q29, root.d19.q30, root.d19.q31, root.d19.q32, root.d19.q33, root.d19.q34, root.d19.q35,
      root.d19.q36, root.d19.q37, root.d19.q38, root.d19.q39, root.d19.q40, root.d20.q02, root.d20.q03, root.d20.q04,
      root.d20.q05, root.d20.q06, root.d20.q07, root.d20.q08, root.d20.q09, root.d20.q10, root.d20.q11, root.d20.q12,
      root.d20.q13, root.d20.q14, root.d20.q15, root.d20.q16, root.d20.q17, root.d20.q18, root.d20.q19, root.d20.q20,
      root.d20.q21, root.d20.q22, root.d20.q23, root.d20.q24, root.d20.q25, root.d20.q26, root.d20.q27, root.d20.q28,
      root.d20.q29, root.d20.q30, root.d20.q31, root.d20.q32, root.d20.q33, root.d20.q34, root.d20.q35, root.d20.q36,
      root.d20.q37, root.d20.q38, root.d20.q39, root.d20.q40]

expect:
  - {at: 1m, memory: at least 500 TiB, running: at least 5000}
  - {at: 10m, memory: at least 500 TiB, running: at least 5000}
  - {from: 1m, at: 10m, allocated: 270000..290000, killed: 2400..3300}
