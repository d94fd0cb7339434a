"""Which kinds of box a project has to do with. All but text stay out of sight until it does."""

from inktune.errors import InktuneError
from inktune.latex import tokens
from inktune.project.codes import Codes
from inktune.project.first_boxes import of_kind
from inktune.project.records import Box, Kind
from inktune.project.store import Project
from inktune.translation import tr, translated

_SETTING = "kinds"

NEEDS = {
    Kind.FORMULA: tr(
        "Training needs some thousands of labelled formulas to start from scratch, such as the public CROHME set, or "
        "a trained model to go on from."
    ),
    Kind.PICTURE: tr("Training needs at least two classes, with about ten or more pictures each."),
    Kind.INK: tr(
        "SDT trains on pen paths, which few users have: scans will not do. "
        "Import a public set, such as CASIA-OLHWDB for Chinese, or Chars74K's EnglishHnd for Latin letters. "
        "One trained model then serves any project."
    ),
}


def kinds_in_use(project: Project) -> list[Kind]:
    """Text, the kinds that are turned on, and those that any box has."""
    chosen = project.setting(_SETTING, [])
    return [kind for kind in Kind if kind is Kind.TEXT or kind in chosen or _has_boxes(project, kind)]


def turn_on(project: Project, kind: Kind) -> None:
    project.set_setting(_SETTING, sorted({*project.setting(_SETTING, []), kind}))


def turn_off(project: Project, kind: Kind) -> None:
    if kind is Kind.TEXT:
        raise InktuneError(tr("Text cannot be turned off."))
    if _has_boxes(project, kind):
        raise InktuneError(
            tr(
                "The project has {kind} boxes. Delete them, or change their kind, to turn them off.",
                kind=translated(kind),
            )
        )
    project.set_setting(_SETTING, [each for each in project.setting(_SETTING, []) if each != kind])


def objection_to(box: Box, codes: Codes) -> str:
    """What is wrong with a box's label, by the rules of its kind."""
    if box.kind is Kind.FORMULA:
        return "" if box.unreadable else tokens.objection(box.text)
    return codes.objection(box.text) if box.kind is Kind.TEXT else ""


def _has_boxes(project: Project, kind: Kind) -> bool:
    return bool(project.db.value(f"SELECT 1 FROM box WHERE {of_kind(project, kind)} LIMIT 1"))
