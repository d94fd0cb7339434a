"""How far a project's labelling has come, in one line."""

from inktune.project.records import Kind
from inktune.wording import count
from inktune_app.shell.session import Session


def totals(session: Session) -> str:
    counts, generated = session.project.counts(), session.project.generated_lines()
    others = {kind: session.tally.confirmed(kind) for kind in session.kinds if kind is not Kind.TEXT}
    lines = count(counts["confirmed"] - sum(others.values()), "line")
    confirmed = ", ".join([lines, *(count(number, kind.noun) for kind, number in others.items())])
    return (
        f"{counts['complete']:,} of {count(counts['pages'], 'page')} complete   ·   "
        f"{confirmed} confirmed   ·   {counts['suggested']:,} to check"
    ) + f"   ·   {generated:,} generated" * bool(generated)
