"""How far a project's labelling has come, in one line."""

from inktune.project.records import Kind
from inktune.translation import tr
from inktune.wording import count, listed
from inktune_app.shell.session import Session

ABOUT_COMPLETE = tr(
    "A page is complete when all its text is boxed. Reading passes it by, and a detector can learn from it."
)


def totals(session: Session) -> str:
    counts, generated = session.project.counts(), session.project.generated_lines()
    others = {kind: session.tally.confirmed(kind) for kind in session.kinds if kind is not Kind.TEXT}
    by_noun = {"line": counts["confirmed"] - sum(others.values())} | {kind.noun: n for kind, n in others.items()}
    confirmed = listed([count(number, noun) for noun, number in by_noun.items() if number] or [count(0, "line")])
    return (
        tr(
            "{complete:,} of {pages} complete   ·   {confirmed} confirmed   ·   {suggested:,} to check",
            complete=counts["complete"],
            pages=count(counts["pages"], "page"),
            confirmed=confirmed,
            suggested=counts["suggested"],
        )
    ) + tr("   ·   {generated:,} generated", generated=generated) * bool(generated)
