"""Writes scripts that turn on the two ties that Hadoop's own hash tables break repeatably."""

import json
import random
import string

Op = dict[str, object]

CONTAINER = {"memory": 1024, "vcores": 1}
HEARTBEAT: Op = {"op": "heartbeat", "node": "n1"}


def queue_names(dice: random.Random, count: int) -> list[str]:
    names: dict[str, None] = {}
    while len(names) < count:
        names["q" + "".join(dice.choices(string.ascii_lowercase, k=dice.randint(1, 8)))] = None
    return list(names)


def configure(capacities: dict[str, float], more: dict[str, str]) -> Op:
    settings = {"root.queues": ",".join(capacities), "per-node-heartbeat.maximum-offswitch-assignments": "1000"}
    for queue, capacity in capacities.items():
        settings |= {f"root.{queue}.capacity": str(capacity), f"root.{queue}.user-limit-factor": "100"}
    properties = {f"yarn.scheduler.capacity.{key}": value for key, value in settings.items()}
    return {"op": "configure", "properties": properties | more}


def add_node(containers: int) -> Op:
    return {"op": "add-node", "node": "n1", "resources": {"memory": 1024 * containers, "vcores": containers}}


def submit(app: int, queue: str) -> Op:
    return {"op": "submit", "app": app, "queue": f"root.{queue}", "user": "alice", "master": CONTAINER}


def ask(app: int, count: int) -> Op:
    return {"op": "ask", "app": app, "count": count, "resources": CONTAINER}


def equal_siblings(dice: random.Random) -> list[Op]:
    """After a refresh, equal siblings are served in hash order. Past 12 of them, the table has grown."""
    queues = queue_names(dice, dice.choice([4, 8, 16, 32]))
    settings = configure(dict.fromkeys(queues, 100 / len(queues)), {})
    submissions = [submit(app, queue) for app, queue in enumerate(queues, 1)]
    return [settings, add_node(4 * len(queues)), settings, *submissions, *[HEARTBEAT] * len(queues)]


def victim_queues(dice: random.Random) -> list[Op]:
    """Equal borrowers, and a round too small to take from all: those that come first in hash order pay."""
    *borrowers, lender = queue_names(dice, dice.choice([4, 8, 16]) + 1)
    preemption = {
        "yarn.resourcemanager.scheduler.monitor.enable": "true",
        "yarn.resourcemanager.monitor.capacity.preemption.natural_termination_factor": "1",
        "yarn.resourcemanager.monitor.capacity.preemption.total_preemption_per_round": "0.0625",
    }
    script = [
        configure(dict.fromkeys(borrowers, 50 / len(borrowers)) | {lender: 50}, preemption),
        add_node(8 * len(borrowers) + 1),
    ]
    for app, queue in enumerate(borrowers, 1):
        script += [submit(app, queue), HEARTBEAT, ask(app, 7), HEARTBEAT, {"op": "acquire", "app": app}]
    last = len(borrowers) + 1
    return [*script, submit(last, lender), HEARTBEAT, ask(last, 1000), {"op": "preempt"}]


def scripts(seed: int, count: int) -> dict[str, str]:
    """Each script's text by its name."""
    return {
        f"{make.__name__}-{number}": "".join(json.dumps(op) + "\n" for op in make(random.Random(number)))
        for make in (equal_siblings, victim_queues)
        for number in range(seed, seed + count)
    }
