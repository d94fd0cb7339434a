"""Does what docs/first-model.md says, and photographs it for the manual: `python -m tests.benchmarks.illustrations`.

Run it on a screen, or under Xvfb with QT_QPA_PLATFORM=xcb.
"""

import os
import tempfile
import time
from pathlib import Path

from inktune.demo import create_demo, demo_page
from inktune.events import finish
from tests.benchmarks.desk import at_the_window

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def photograph(user, name):
    user.window.banner.hide()
    user.qtbot.wait(1000)
    user.window.grab().save(str(IMAGES / f"{name}.png"))


def first_model(user, folder):
    user.open(folder)
    user.click("Read all pages")
    user.wait_for_jobs()
    user.press(*["PgDown"] * 6)
    user.wait_for_scan()
    for number, truth in enumerate(demo_page(7)[1]):
        if number == 3:
            photograph(user, "label")
        user.retype(truth.text)
        user.press("Return")
    choices = user.visit("Train").choices
    user.wait(lambda: choices.survey)
    user.click("Train")
    user.wait_for_jobs(600)
    photograph(user, "train")
    user.click("Use for pre-labelling")
    user.click("Review line by line")
    photograph(user, "review")
    user.visit("Label")
    user.click("Read all pages")
    user.wait_for_jobs()
    print(user.messages[-1], [box.text for box in user.place.boxes], sep="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(INKTUNE_CACHE=f"{scratch}/cache", INKTUNE_SETTINGS=f"{scratch}/settings.ini")
        start = time.monotonic()
        finish(create_demo(demo := Path(scratch, "Inktune demo")))
        with at_the_window() as at_it:
            first_model(at_it, demo)
        print(f"{time.monotonic() - start:.0f} s")
