import json
import random
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from inktune.project.store import Project
from tests.e2e.user import User
from tests.pages import LINES, make_project, stored, texts


@contextmanager
def window_process(folder, mode):
    command = [sys.executable, "-m", "tests.e2e.restless_user", folder, mode]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as process:
        try:
            yield process
        finally:
            process.kill()


def test_fifty_kills_lose_no_edit_that_was_shown_and_lock_nobody_out(tmp_path):
    folder, chance = make_project(tmp_path / "scans", pages=1), random.Random(0)
    states = set()
    for attempt in range(50):
        with window_process(folder, str(attempt)) as process:
            lines = [process.stdout.readline()]
            time.sleep(chance.uniform(0, 0.15))
            process.kill()
            lines += process.stdout.readlines()
        reports = [json.loads(line) for line in lines]
        shown = [each["shown"] for each in reports if "shown" in each][-1]
        kept = [[box.text, box.confirmed, box.angle] for box in stored(folder)]
        assert kept in (shown, reports[-1].get("storing")), attempt  # the disk may be one key ahead, never behind
        states.add(str(kept))
    with Project(folder) as project:
        assert project.db.value("PRAGMA integrity_check") == "ok"
    assert len(states) > 25


@pytest.mark.usefixtures("installed_models")
def test_a_killed_window_leaves_no_worker_and_had_loaded_no_paddle(demo):
    before = texts(demo)
    with window_process(demo, "train") as process:
        assert json.loads(process.stdout.readline()) == []
        workers = psutil.Process(process.pid).children(recursive=True)
    assert workers

    def alive():
        return [each for each in workers if each.is_running() and each.status() != psutil.STATUS_ZOMBIE]

    deadline = time.monotonic() + 20
    while alive() and time.monotonic() < deadline:
        time.sleep(0.1)
    assert not alive()
    assert texts(demo) == [f"{before[0]} kept", *before[1:]]


@pytest.mark.usefixtures("installed_models")
def test_a_killed_worker_is_reported_and_the_window_goes_on(user, demo):
    user.open(demo)
    train = user.visit("Train")
    user.click("Train")
    user.wait(train.runs.count)
    train.job.process.kill()
    user.wait(lambda: not train.job)
    assert "Training ended early" in user.messages[-1]
    assert train.view.verdict.text() == "run-1 was interrupted."

    user.visit("Label")
    user.retype("still here")
    assert texts(demo)[0] == "still here"


def test_a_full_disk_is_reported_and_the_typed_text_stays(user, tmp_path, qapp):
    user.open(folder := make_project(tmp_path / "scans"))
    database = user.window.session.project.db
    database.execute("PRAGMA max_page_count = 1")  # SQLite then fails exactly as on a full disk
    qapp.clipboard().setText(long := " and more" * 1000)
    user.press("Ctrl+V", "Return", "PgDown", "Down")
    user.visit("Label")

    assert "is full" in user.messages[-1]
    assert (user.label.field.text(), user.place.row, texts(folder)[0]) == (LINES[0] + long, 0, LINES[0])
    user.will_answer("Stay")
    assert not user.window.close()

    database.execute("PRAGMA max_page_count = 100000")
    user.press("Return")
    assert (stored(folder)[0].text, stored(folder)[0].confirmed) == (LINES[0] + long, True)


def test_a_second_window_only_reads_and_says_why(user, tmp_path, new_window, qtbot):
    user.open(folder := make_project(tmp_path / "scans"))
    second = User(new_window(), qtbot)
    second.open(folder)
    assert "open in another window" in second.messages[-1]
    assert "read-only" in second.window.windowTitle()

    second.type("x")
    second.press("Return", "F4")
    assert not stored(folder)[0].confirmed

    user.retype("by the owner")
    second.wait(lambda: second.label.field.text() == "by the owner")
