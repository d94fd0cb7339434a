"""The `inktune` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import suppress

from inktune.errors import explain
from inktune.translation import tr

_NEED_NO_ARGUMENT = ("doctor", "models")  # any other lone word is a project, or is refused by the parser


def _opens_window(words: Sequence[str]) -> bool:
    """Told without the parser, whose modules hold messages and so must wait for the language."""
    if any(word.startswith(("--he", "-h", "--j")) for word in words):  # --headless, --help or --json
        return False
    return not words or words[0] in ("open", "demo") or not (words[1:] or words[0] in _NEED_NO_ARGUMENT)


def _parser() -> tuple[argparse.ArgumentParser, set[str]]:
    from inktune_app.cli import generating, labels, models, reading, reviewing, starting, training

    parser = argparse.ArgumentParser(
        prog="inktune",
        usage="inktune [PROJECT]\n       inktune COMMAND ...",
        description="Teach PaddleOCR to read your documents. With no command, the window opens.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True, prog="inktune")
    for group in (starting, labels, reading, generating, training, reviewing, models):
        group.register(commands)
    return parser, set(commands.choices)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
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
        print(f"inktune: {explain(error)}", file=sys.stderr)
        return 1
    return 0
