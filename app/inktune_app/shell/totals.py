"""How far a project's labelling has come, in one line."""

from inktune.project.records import Kind
from inktune.translation import tr
from inktune.wording import count, listed
from inktune_app.shell.session import Session


def totals(session: Session) -> str:
    counts, generated = session.project.counts(), session.project.generated_lines()
    others = {kind: session.tally.confirmed(kind) for kind in session.kinds if kind is not Kind.TEXT}
    lines = count(counts["confirmed"] - sum(others.values()), "line")
    confirmed = listed([lines, *(count(number, kind.noun) for kind, number in others.items())])
    return (
        tr(
            "{complete:,} of {pages} complete   ·   {confirmed} confirmed   ·   {suggested:,} to check",
            complete=counts["complete"],
            pages=count(counts["pages"], "page"),
            confirmed=confirmed,
            suggested=counts["suggested"],
        )
    ) + tr("   ·   {generated:,} generated", generated=generated) * bool(generated)
