"""The engine on Hadoop's benchmark scripts, and the simulation on the large day."""

import functools
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from bench import Bench, Figure, Usage, at_least, at_most
from hadoop_peer import hadoop_on
from scripts import WORKLOADS

TARGETS = ["script_times"]

CAPACITY = "yarn.scheduler.capacity."
ONE_APPLICATION = """
version: 1
nodes: {count: 100, racks: 5, memory: 64 GiB, vcores: 16}
applications: {stages: {tasks: TASKS, memory: 4 GiB, duration: 60s..90s, locality: 50%}}
"""


def script(bench: Bench, name: str) -> Path:
    workload = WORKLOADS[name]
    if bench.tiny:
        workload = replace(workload, nodes=workload.nodes // 20, applications=workload.applications // 20)
    return workload.write(bench.scratch / f"{name}.jsonl")


def allocation(bench: Bench) -> list[Figure]:
    figures = []
    for name in ("small", "large"):
        timed = bench.run([bench.program("script_times"), script(bench, name)]).json()
        rate = timed["allocated"] / timed["median_seconds"]
        peer = hadoop_on(bench, name).in_scheduler_per_second
        figures.append(Figure(f"Allocation on `{name}`", rate, "/s", at_least(30), peer))
    return figures


def preemption_round(bench: Bench) -> list[Figure]:
    timed = bench.run([bench.program("script_times"), script(bench, "preempt")]).json()
    peer = hadoop_on(bench, "preempt").round_ms
    return [Figure("A preemption round", 1000 * timed["median_seconds"], "ms", at_most(0.1), peer)]


def engine_memory(bench: Bench) -> list[Figure]:
    empty = bench.scratch / "empty.jsonl"
    empty.write_text('{"op":"note"}\n')
    idle, full = (
        bench.run([bench.program("yarnscope"), "replay", "--quiet", path]).peak_mb
        for path in (empty, script(bench, "large"))
    )
    peer = hadoop_on(bench, "large").live_heap_mb
    return [Figure("Memory on `large`, above an empty script", full - idle, "MB", at_most(0.1), peer)]


def large_day(bench: Bench) -> list[Figure]:
    day = bench.plain_day()
    summary = day.json()
    allocated = summary["containers_allocated"]
    peer = hadoop_on(bench, "large").in_manager_per_second
    return [
        Figure(f"The large day: {bench.day / 3600:.3g} h, {allocated:,} containers", day.seconds, "s"),
        Figure("  containers", allocated / day.seconds, "/s", at_least(10), peer),
        Figure("  preempted", 100 * summary["containers_killed"] / allocated, "%"),
        Figure("  memory", day.peak_mb, "MB", at_most(1000)),
    ]


def hour(bench: Bench) -> int:
    return min(bench.day, 3600)


@functools.cache
def plain_hour(bench: Bench) -> Usage:
    return bench.plain_day() if bench.day == hour(bench) else bench.simulate(bench.large_day(), hour(bench))


def user_limits(bench: Bench) -> list[Figure]:
    limited = bench.simulate(bench.large_day(), hour(bench), "--set", f"{CAPACITY}user-limit-factor=0.08")
    return [
        Figure("An hour, half idle behind user limits", limited.seconds, "s", at_most(3), plain_hour(bench).seconds)
    ]


def locality(bench: Bench) -> list[Figure]:
    scenario = bench.scratch / "locality.yaml"
    scenario.write_text(bench.large_day().read_text().replace("locality: 53%", "locality: 90%"))
    delays = [f"--set={CAPACITY}{key}=1000" for key in ("node-locality-delay", "rack-locality-additional-delay")]
    waiting = bench.simulate(scenario, hour(bench), *delays)
    return [Figure("An hour, most waiting for locality", waiting.seconds, "s", at_most(3), plain_hour(bench).seconds)]


def pending(bench: Bench) -> list[Figure]:
    def peak_mb(tasks: int) -> float:
        scenario = bench.scratch / "one-application.yaml"
        scenario.write_text(ONE_APPLICATION.replace("TASKS", str(tasks)))
        return bench.simulate(scenario, 600).peak_mb

    return [Figure("Asking for 20 million, against 20,000", peak_mb(20_000_000), "MB", at_most(1.05), peak_mb(20_000))]


def scaling(bench: Bench) -> list[Figure]:
    shorter = bench.simulate(bench.large_day(), bench.day // 10)
    smaller = bench.simulate(bench.scaled_day(0.002 if bench.tiny else 0.1), hour(bench))
    return [
        Figure("Ten times the simulated time", bench.plain_day().seconds, "s", at_most(12), shorter.seconds),
        Figure("Ten times the nodes and work", plain_hour(bench).seconds, "s", at_most(15), smaller.seconds),
    ]


ROWS: dict[str, Callable[[Bench], list[Figure]]] = {
    "allocation": allocation,
    "round": preemption_round,
    "memory": engine_memory,
    "day": large_day,
    "user-limits": user_limits,
    "locality": locality,
    "pending": pending,
    "scaling": scaling,
}
