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
    parts = [
        count(counts["pages"], "page")
        + tr(", {complete:,} complete", complete=counts["complete"]) * bool(counts["complete"]),
        tr("{confirmed} confirmed", confirmed=confirmed),
        tr("{suggested:,} to check", suggested=counts["suggested"]),
        tr("{confirmed:,} generated", confirmed=generated) * bool(generated),
    ]
    return "   ·   ".join(filter(None, parts))
