"""What the benchmarks of our own networks share."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from inktune import api
from inktune.events import Stepped


def from_peer(python, *arguments):
    script = Path(__file__).with_name("networks_peer.py")
    return json.loads(subprocess.run([python, script, *arguments], stdout=subprocess.PIPE, check=True).stdout)


def steps_of(project, **settings):
    """The losses of its reports, its quickest step in seconds, and its verdict."""
    events = list(api.train(project, api.Settings(**settings)))
    reports = [each for each in events if isinstance(each, Stepped)]
    seconds = events[-1].result["settings"]["batch_size"] / max(each.samples_per_second for each in reports)
    return [round(sum(each.losses.values()), 3) for each in reports], seconds, events[-1].summary


def compare(project, arms, **settings):
    """Each arm is a run. The first is the one that the others are held against."""
    for name, its in arms.items():
        started = time.process_time()
        done = api.finish(api.train(project, api.Settings(**settings | its), name))
        seconds = time.process_time() - started
        print(
            f"{name}: {done.result['steps_taken']} steps, {seconds:.0f} s of processor time. {done.summary}", flush=True
        )
    print(api.finish(api.evaluate(project, list(arms), "test")).summary)


def main(jobs):
    with tempfile.TemporaryDirectory() as scratch:
        jobs[sys.argv[2]](Path(scratch), Path(sys.argv[1]), *sys.argv[3:])
