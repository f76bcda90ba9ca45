"""The rules' speed beside pokerkit's, and the evaluator over every five-card hand.

python -m tests.benchmarks.rules audit FILE.phhs
python -m tests.benchmarks.rules evaluator
"""

import os
import subprocess
import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

from dealer_assist.rules.cards import DECK
from dealer_assist.rules.ranking import Category, best_five
from tests.benchmarks.machine import machine
from tests.command import COMMAND
from tests.rules.test_ranking import KNOWN_COUNTS

POKERKIT = """
import sys, pokerkit
with open(sys.argv[1], "rb") as file:
    for history in pokerkit.HandHistory.load_all(file):
        *_, state = history
        print(state.stacks)
"""


def cost(*command):
    """Processor seconds and peak megabytes of a whole process, start-up included."""
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        hands = sum(1 for _ in process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return hands, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def audit(file):
    with TemporaryDirectory() as folder:
        tenfold = Path(folder) / "tenfold.phhs"
        tenfold.write_text((Path(file).read_text() + "\n") * 10)
        runs = {
            "audit": cost(*COMMAND, "audit", file, "--json"),
            "pokerkit": cost(sys.executable, "-c", POKERKIT, file),
            "audit, ten times the size": cost(*COMMAND, "audit", tenfold, "--json"),
        }
    for name, (hands, seconds, megabytes) in runs.items():
        ratio = seconds / runs["audit"][1]
        print(f"{name}: {hands} hands, {seconds:.1f} s ({ratio:.1f} times), {megabytes:.0f} MB")


def evaluator():
    started = time.process_time()
    counts = Counter(best_five(five).category for five in combinations(DECK, 5))
    for category, known in zip(Category, KNOWN_COUNTS, strict=True):
        print(f"{category.name.lower()}: {counts[category]:,}, known to be {known:,}")
    print(f"{counts.total():,} hands in {time.process_time() - started:.0f} s")


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in ("audit", "evaluator"):
        sys.exit(__doc__)
    globals()[sys.argv[1]](*sys.argv[2:])
    print(f"On {machine()}.")
