"""Hadoop's own speed and memory on the benchmark scripts."""

import functools
import json
import statistics
import sys
from dataclasses import dataclass

from bench import ROOT, Bench
from scripts import WORKLOADS

REPLAY = ROOT / "tests/hadoop/replay/hadoop-replay"
MIB = 1.048576  # In MB.


@dataclass(frozen=True)
class Peer:
    in_scheduler_per_second: float = 0
    in_manager_per_second: float = 0
    round_ms: float = 0
    live_heap_mb: float = 0


# Hadoop 3.4.1 on the AMD EPYC of docs/performance.md.
RECORDED = {
    "small": Peer(in_scheduler_per_second=17_000),
    "large": Peer(in_scheduler_per_second=12_400, in_manager_per_second=9_500, live_heap_mb=670 * MIB),
    "preempt": Peer(round_ms=52),
}


@functools.cache
def hadoop_on(bench: Bench, name: str) -> Peer:
    """The medians of three runs, after one that warms the JIT."""
    if not bench.hadoop:
        return RECORDED[name]
    theirs = bench.run([REPLAY, "bench-script", name]).output.splitlines()
    if list(map(json.loads, theirs)) != list(WORKLOADS[name].ops()):
        sys.exit(f"scripts.py does not write Hadoop's script {name}.")
    first, *runs = map(json.loads, bench.run([REPLAY, "bench", "--runs", "3", name]).output.splitlines())

    def median(field: str) -> float:
        return float(statistics.median(run.get(field, 0) for run in runs))

    # A later run's heap still holds most of the run before.
    live_heap_mb = first["liveHeapMB"] * MIB
    return Peer(median("perSecondInScheduler"), median("perSecond"), median("medianRoundMs"), live_heap_mb)
