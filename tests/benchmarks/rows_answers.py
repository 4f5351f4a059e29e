"""How soon questions are answered: why an application waits, and what a past round did."""

import re
from collections.abc import Callable

from bench import ROOT, Bench, Figure, at_most

TARGETS = ["answer_times", "rewind_times"]


def worst_times(output: str) -> dict[str, float]:
    """The second number of each line, by the line's name."""
    return {name: float(worst) for name, worst in re.findall(r"^(\S.*?)  +[\d.]+ +([\d.]+)", output, re.MULTILINE)}


def answers(bench: Bench) -> list[Figure]:
    times = worst_times(bench.run([bench.program("answer_times"), "40" if bench.tiny else "1000"]).output)
    slowest = max(time for name, time in times.items() if name.startswith("One answer"))
    return [Figure("Why it waits, with fixes, at 800 queues: the slowest", slowest, "ms", at_most(200))]


def past_rounds(bench: Bench) -> list[Figure]:
    recording = bench.scratch / "thousand-node-day.yarnscope"
    day = ROOT / "tests/benchmarks/thousand-node-day.yaml"
    bench.simulate(day, 60 if bench.tiny else 86_400, "--output", recording)
    times = worst_times(bench.run([bench.program("rewind_times"), recording]).output)
    work = "A past round of a reopened 1,000-node day"
    return [
        Figure(f"{work}, at once: the slowest", times["Any round, at once after opening"], "ms", at_most(2000)),
        Figure(f"{work}, exact: the slowest", times["Any round, exact"], "ms", at_most(2000)),
    ]


ROWS: dict[str, Callable[[Bench], list[Figure]]] = {"answers": answers, "past-rounds": past_rounds}
