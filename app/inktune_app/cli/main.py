"""The `inktune` command."""

import argparse
import ctypes
import glob
import io
import sys
from collections.abc import Sequence
from contextlib import suppress

from inktune.errors import explain
from inktune.translation import tr

_NEED_NO_ARGUMENT = ("doctor", "models")  # any other lone word is a project, or is refused by the parser
_TAKE_MANY_FILES = ("import", "read", "formulas", "classify")


def _opens_window(words: Sequence[str]) -> bool:
    """Told without the parser, whose modules hold messages and so must wait for the language."""
    if any(word.startswith(("--he", "-h", "--j")) for word in words):  # --headless, --help or --json
        return False
    return not words or words[0] in ("open", "demo") or not (words[1:] or words[0] in _NEED_NO_ARGUMENT)


def _parser() -> tuple[argparse.ArgumentParser, set[str]]:
    from inktune_app.cli import generating, labels, models, reading, reviewing, starting, training

    parser = argparse.ArgumentParser(
        prog="inktune",
        usage="inktune [PROJECT]\n       inktune COMMAND ...\n       inktune --version",
        description="Teach PaddleOCR to read your documents. With no command, the window opens.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True, prog="inktune")
    for group in (starting, labels, reading, generating, training, reviewing, models):
        group.register(commands)
    return parser, set(commands.choices)


def expand_wildcards(words: Sequence[str]) -> list[str]:
    """Windows leaves this to each program. Its names may hold brackets, but never * or ?."""
    if not words or words[0] not in _TAKE_MANY_FILES:
        return list(words)
    return [each for word in words for each in sorted(glob.glob(word.replace("[", "[[]"))) or [word]]


def _prepare_output() -> None:
    """A program without a console has no streams on Windows, so it writes to a log."""
    if sys.stdout is None or sys.stderr is None:
        from inktune.files import cache_folder

        log = (cache_folder("logs") / "window.log").open("w", buffering=1, encoding="utf-8")
        sys.stdout, sys.stderr = sys.stdout or log, sys.stderr or log
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _complain(message: str) -> None:
    print(f"inktune: {message}", file=sys.stderr)
    if sys.platform == "win32" and sys.__stderr__ is None:
        ctypes.windll.user32.MessageBoxW(None, message, "Inktune", 0)  # not Qt's, which may be what failed


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if sys.platform == "win32":
        words = expand_wildcards(words)
    _prepare_output()
    if words == ["--version"]:
        from importlib import metadata

        print("inktune", metadata.version("inktune"))
        return 0
    if _opens_window(words):
        with suppress(ImportError):  # Qt lacks a library, which opening the window will report
            from inktune_app.shell import language

            language.settle()
    parser, commands = _parser()
    if len(words) <= 1 and not any(word in commands or word.startswith("-") for word in words):
        words.insert(0, "open")
    arguments = parser.parse_args(words)
    try:
        arguments.run(arguments)
    except KeyboardInterrupt:
        print(tr("inktune: cancelled"), file=sys.stderr)
        return 130
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        _complain(explain(error))
        return 1
    return 0
