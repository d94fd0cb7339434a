"""The `inktune` command."""

import argparse
import io
import sys
from collections.abc import Sequence

from inktune.errors import explain
from inktune_app.cli import generating, labels, models, reading, reviewing, starting, training

_COMMAND_GROUPS = (starting, labels, reading, generating, training, reviewing, models)


def _parser() -> tuple[argparse.ArgumentParser, set[str]]:
    parser = argparse.ArgumentParser(
        prog="inktune",
        usage="inktune [PROJECT]\n       inktune COMMAND ...",
        description="Teach PaddleOCR to read your documents. With no command, the window opens.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True, prog="inktune")
    for group in _COMMAND_GROUPS:
        group.register(commands)
    return parser, set(commands.choices)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser, commands = _parser()
    if len(words) <= 1 and not any(word in commands or word.startswith("-") for word in words):
        words.insert(0, "open")
    arguments = parser.parse_args(words)
    try:
        arguments.run(arguments)
    except KeyboardInterrupt:
        print("inktune: cancelled", file=sys.stderr)
        return 130
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        print(f"inktune: {explain(error)}", file=sys.stderr)
        return 1
    return 0
