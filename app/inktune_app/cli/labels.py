"""Commands that move labels in and out of a project."""

from inktune_app.cli.common import Commands


def register(commands: Commands) -> None:
    pass
