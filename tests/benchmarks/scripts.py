"""The scripts of `hadoop-replay bench-script`, written without Java. The rows check that the two agree."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

CAPACITY = "yarn.scheduler.capacity."
SLOTS = 20
PER_HEARTBEAT = 5
ROUNDS = 10

Op = dict[str, Any]


def slots(count: int) -> Op:
    return {"memory": 1024 * count, "vcores": SLOTS if count == SLOTS else 1}


def heartbeats(count: int) -> Iterator[Op]:
    return ({"op": "heartbeat", "node": f"n{node}"} for node in range(count))


@dataclass(frozen=True)
class Workload:
    nodes: int
    parents: int
    leaves_per_parent: int
    applications: int
    preempts: bool = False

    def path(self, leaf: int) -> str:
        return f"root.p{leaf % self.parents}.q{leaf}"

    def submit(self, application: int, leaf: int, size: int) -> Op:
        return {"op": "submit", "app": application, "queue": self.path(leaf), "user": f"u{leaf}", "master": slots(size)}

    def configure(self) -> Op:
        settings = {
            "maximum-applications": "1000000",
            "maximum-am-resource-percent": "1",
            "per-node-heartbeat.maximum-offswitch-assignments": str(PER_HEARTBEAT),
            "root.queues": ",".join(f"p{parent}" for parent in range(self.parents)),
        }
        for parent in range(self.parents):
            leaves = range(parent, self.parents * self.leaves_per_parent, self.parents)
            settings[f"root.p{parent}.queues"] = ",".join(f"q{leaf}" for leaf in leaves)
            settings[f"root.p{parent}.capacity"] = str(100 / self.parents)
            for leaf in leaves:
                settings[f"{self.path(leaf)}.capacity"] = str(100 / self.leaves_per_parent)
                settings[f"{self.path(leaf)}.user-limit-factor"] = "100"
        properties = {CAPACITY + key: value for key, value in settings.items()}
        properties["yarn.resourcemanager.scheduler.monitor.enable"] = str(self.preempts).lower()
        return {"op": "configure", "properties": properties}

    def ops(self) -> Iterator[Op]:
        mark = {"op": "note", "text": "measure"}
        leaves = self.parents * self.leaves_per_parent
        busy = leaves // 2 if self.preempts else leaves
        applications = range(1, self.applications + 1)
        yield self.configure()
        for node in range(self.nodes):
            yield {"op": "add-node", "node": f"n{node}", "rack": f"/r{node // 40}", "resources": slots(SLOTS)}
        yield from (self.submit(each, each % busy, 1) for each in applications)
        yield from heartbeats(-(-self.applications // PER_HEARTBEAT))
        count = self.nodes * SLOTS // self.applications - 1
        yield from ({"op": "ask", "app": each, "count": count, "resources": slots(1)} for each in applications)
        if not self.preempts:
            yield mark
        for _ in range(SLOTS // PER_HEARTBEAT):
            yield from heartbeats(self.nodes)
            yield from ({"op": "acquire", "app": each} for each in applications)
        if self.preempts:
            for late in range(10 * (leaves - busy)):
                yield self.submit(self.applications + 1 + late, busy + late % (leaves - busy), 8)
            yield mark
            yield from [{"op": "preempt"}] * ROUNDS

    def write(self, path: Path) -> Path:
        with path.open("w") as script:
            script.writelines(json.dumps(op, separators=(",", ":")) + "\n" for op in self.ops())
        return path


WORKLOADS = {
    "small": Workload(1_000, 10, 10, 1_000),
    "large": Workload(10_000, 20, 40, 5_000),
    "preempt": Workload(5_000, 20, 40, 2_000, preempts=True),
}
