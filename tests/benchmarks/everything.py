"""Every feature by every route: `python -m tests.benchmarks.everything [WORD...]`.

Words narrow it to sizes (small, large), routes (api, command, window) or chains of features (see `features.CHAINS`).
Each route works through a chain on a copy of its own. The inputs are generated from a new seed each time, so that
nothing can be tuned to them. The default PP-OCR models and ResNet-18 are taken from the user's cache.

Beside each time is the longest that a user would be left wondering: for the API, the longest gap between two events;
for the window, the longest stretch in which it was frozen, or was working with no progress bar on show.
"""

import os
import secrets
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from inktune import api
from tests.benchmarks.desk import at_the_window, wait_for_the_work
from tests.benchmarks.features import CHAINS, Place

SIZES = ("small", "large")


@contextmanager
def by_api():
    yield lambda feature, place, heard: api.finish(feature.api(place), lambda _: heard())


@contextmanager
def by_command():
    def run(feature, place, _heard):
        words = [word.format_map(place._asdict()) for word in feature.command.split()]
        done = subprocess.run([Path(sysconfig.get_path("scripts"), "inktune"), *words], capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    yield run


@contextmanager
def by_window():
    with at_the_window() as user:

        def run(feature, place, heard):
            def look():
                if any(bar.isVisible() for bar in user.window.findChildren(QProgressBar)):
                    heard()

            (watch := QTimer(interval=50)).timeout.connect(look)
            watch.start()
            feature.window(user, place)
            wait_for_the_work(user)
            watch.stop()
            user.window.repaint()
            assert not problems, problems

        problems = []
        user.window.session.message.connect(lambda text, is_problem, _: is_problem and problems.append(text))
        yield run


ROUTES = {"api": by_api, "command": by_command, "window": by_window}


def timed(run, feature, place):
    """Seconds in all, and of the longest silence."""
    times = [time.perf_counter()]
    run(feature, place, lambda: times.append(time.perf_counter()))
    times.append(time.perf_counter())
    return times[-1] - times[0], np.diff(times).max()


def time_chain(chain, size, routes, seed, folder):
    chain.make(original := folder / "original", chain.sizes[SIZES.index(size)], np.random.default_rng(seed))
    cells = {feature.name: dict.fromkeys(routes, "") for feature in chain.features}
    for route in routes:
        place = Place(shutil.copytree(original, folder / route / "scans", copy_function=os.link), folder / route)
        with ROUTES[route]() as run:
            for feature in (each for each in chain.features if getattr(each, route)):
                seconds, silence = timed(run, feature, place)
                cells[feature.name][route] = f"{seconds:.1f}" + f" ({silence:.1f})" * (route != "command")
    for name, row in cells.items():
        print(f"| {name} | {chain.sizes[SIZES.index(size)]:,} {chain.unit} | {' | '.join(row.values())} |", flush=True)


def main(words):
    sizes, routes, chains = ([each for each in its if each in words] or [*its] for its in (SIZES, ROUTES, CHAINS))
    print(f"Seed {(seed := secrets.randbits(32))}\n| Feature | Input | {' | '.join(routes)} |")
    for name in chains:
        for size in sizes:
            with tempfile.TemporaryDirectory() as folder:
                os.environ["INKTUNE_SETTINGS"] = str(Path(folder, "settings.ini"))
                time_chain(CHAINS[name], size, routes, seed, Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
