"""What the workspace calls a box, and its state."""

from inktune.project.records import Box, Kind, Origin
from inktune.translation import term, tr


def noun_for(kind: Kind) -> str:
    return term("line") if kind is Kind.TEXT else kind.noun


def state_of(box: Box) -> tuple[str, str]:
    """As a sign and in words."""
    if box.confirmed and box.unreadable:
        return "×", tr("unreadable")
    if box.confirmed and box.origin is Origin.GENERATED:
        return "✓", tr("generated")
    if box.confirmed:
        return ("(✓)", tr("confirmed unseen")) if box.origin is Origin.BULK else ("✓", tr("confirmed"))
    if box.origin is Origin.MODEL and box.score is not None:
        return "?", tr("suggested, {score}% sure", score=int(box.score * 100))
    return "?", tr("pasted, to check") if box.origin is Origin.PASTED else tr("not yet confirmed")
