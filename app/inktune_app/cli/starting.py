"""Commands for getting started: the window, the demo and the doctor."""

import argparse
from collections.abc import Generator
from pathlib import Path

from inktune.errors import InktuneError
from inktune.events import Event, Finished, Job, Note
from inktune.translation import tr
from inktune_app.cli.common import Commands, add_command, show


def register(commands: Commands) -> None:
    add_command(commands, "open", _open).add_argument("project", nargs="?", type=Path)
    demo = add_command(commands, "demo", _demo)
    demo.add_argument("folder", nargs="?", type=Path, metavar="dir")
    demo.add_argument("--headless", action="store_true", help="pre-label, train, evaluate and write DIR/report.xlsx")
    demo.add_argument("--det", metavar="MODEL", help="the detector for --headless")
    demo.add_argument("--base", "--rec", metavar="MODEL", help="the reader that --headless starts from")
    add_command(commands, "doctor", _doctor)


def _open(arguments: argparse.Namespace) -> None:
    """Open the window, on a project or on a folder of scans."""
    if arguments.project and not arguments.project.exists():
        raise InktuneError(
            tr(
                "There is no folder or command “{project}”. `inktune --help` lists the commands.",
                project=arguments.project,
            )
        )
    from inktune_app.shell.launch import launch

    launch(arguments.project)


def _demo(arguments: argparse.Namespace) -> None:
    """Make a small project of generated pages, and open it."""
    from inktune.demo import create_demo
    from inktune.files import demo_folder

    arguments.project = arguments.folder or demo_folder()
    if arguments.headless:
        show(_whole_job(arguments.project, arguments.det, arguments.base), arguments)
    else:
        show(create_demo(arguments.project), arguments)
        _open(arguments)


def _whole_job(folder: Path, detector: str | None, base: str | None) -> Job:
    from inktune import api

    yield from _as_a_step(api.create_demo(folder))
    yield from _as_a_step(api.prelabel(folder, detector, base))
    trained = yield from _as_a_step(api.train(folder, api.Settings(base=base)))
    yield from _as_a_step(api.export_report(folder, trained.result["evaluation"], folder / "report.xlsx"))
    yield trained


def _as_a_step(job: Job) -> Generator[Event, None, Finished]:
    for event in job:
        yield Note(event.summary) if isinstance(event, Finished) else event
    assert isinstance(event, Finished)
    return event


def _doctor(arguments: argparse.Namespace) -> None:
    """Show versions and the device, and the commands that would fix what is missing."""
    from inktune.doctor import doctor

    show(doctor(), arguments)
