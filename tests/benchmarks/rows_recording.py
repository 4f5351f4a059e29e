"""What a recording costs to write, and how fast the reader thread answers from one."""

from collections.abc import Callable

from bench import Bench, Figure, at_most

TARGETS = ["reader_times"]


def writing(bench: Bench) -> list[Figure]:
    plain = bench.plain_day()
    path = bench.scratch / "whole-day.yarnscope"
    usage = bench.simulate(bench.large_day(), bench.day, "--output", path)
    size = path.stat().st_size / usage.json()["containers_allocated"]
    return [
        Figure("The day with --output, against without", usage.seconds, "s", at_most(2), plain.seconds),
        Figure("The same in processor time", usage.cpu_seconds, "s", peer=plain.cpu_seconds),
        Figure("Its file, for each container", size, "bytes", at_most(80)),
        Figure("Its memory", usage.peak_mb, "MB", at_most(1500)),
    ]


def reading(bench: Bench) -> list[Figure]:
    usage = bench.run([bench.program("reader_times"), bench.large_recording()])
    times = usage.json()
    return [
        Figure(f"The first frame of {times['containers']:,} containers", times["open"], "ms", at_most(1000)),
        Figure("The frame after a seek, median", times["seek"]["median"], "ms"),
        Figure("The frame after a seek, worst", times["seek"]["worst"], "ms", at_most(200)),
        *(
            Figure(f"The timeline's detail by {rows}, 95th percentile", times[rows]["p95"], "ms")
            for rows in ("racks", "nodes", "applications")
        ),
        Figure("The reader's memory", usage.peak_mb, "MB", at_most(1500)),
    ]


ROWS: dict[str, Callable[[Bench], list[Figure]]] = {"recording": writing, "reader": reading}
