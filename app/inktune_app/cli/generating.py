"""The command that generates lines to train on."""

import argparse
import sys
from pathlib import Path

from inktune.errors import InktuneError
from inktune.generating.recipe import ABOUT, ABOUT_SDT, DATES_HELP, Recipe
from inktune.project.codes import PATTERN_HELP
from inktune.translation import tr
from inktune_app.cli.common import Commands, add_command, show


def register(commands: Commands) -> None:
    parser = add_command(commands, "synth", _synth)
    parser.epilog = ABOUT
    parser.add_argument("project", type=Path, metavar="PROJECT")
    doing = parser.add_mutually_exclusive_group()
    doing.add_argument("--preview", type=Path, metavar="FILE", help="where the preview goes, as a PNG")
    doing.add_argument("--lines", type=int, metavar="N", help="add so many lines to the project")
    doing.add_argument("--remove", action="store_true", help="remove every generated line")
    parser.add_argument("--seed", type=int, default=0, metavar="N")

    text = parser.add_argument_group("the text", "The words of the train split's labels, unless one of these is given.")
    text.add_argument("--text", type=Path, metavar="FILE", help="a text file")
    text.add_argument("--encoding", help="of that file if it is not UTF-8, such as gb18030 or cp1252")
    text.add_argument("--pattern", help=PATTERN_HELP)
    text.add_argument("--dates", metavar="FORM", help=DATES_HELP)

    fonts = parser.add_argument_group("the look of fonts", "The project remembers them.").add_mutually_exclusive_group()
    fonts.add_argument("--font", type=Path, nargs="+", action="extend", metavar="FILE", help=".ttf, .otf or .ttc")
    fonts.add_argument("--bundled-fonts", action="store_const", const=[], dest="font", help="go back to Inktune's own")

    hand = parser.add_argument_group("the look of a hand", ABOUT_SDT)
    hand.add_argument("--model", help="an SDT model: a folder, or a run's name")
    hand.add_argument("--hand", type=Path, nargs="+", default=[], metavar="IMAGE", help="each of one character")
    hand.add_argument("--svg", type=Path, metavar="FOLDER", help="with --lines: also save the pen paths there")


def _synth(arguments: argparse.Namespace) -> None:
    """Generate lines to train on. Without --lines, it only writes a preview."""
    from inktune.generating.sheets import remove_generated
    from inktune.generating.synth import preview_lines, synthesise

    recipe = Recipe(
        text_file=arguments.text,
        encoding=arguments.encoding,
        pattern=arguments.pattern,
        dates=arguments.dates,
        fonts=None if arguments.font is None else tuple(arguments.font),
        model=arguments.model,
        hand=tuple(arguments.hand),
        seed=arguments.seed,
    )
    if arguments.lines is not None:
        show(synthesise(arguments.project, recipe, arguments.lines, arguments.svg), arguments)
    elif arguments.svg:
        raise InktuneError(tr("--svg saves the lines that are added. Give --lines too."))
    elif arguments.remove:
        show(remove_generated(arguments.project), arguments)
    else:
        show(preview_lines(arguments.project, recipe, arguments.preview), arguments)
        print(
            tr("Nothing was added. If the preview looks right, give the same command with --lines N."), file=sys.stderr
        )
