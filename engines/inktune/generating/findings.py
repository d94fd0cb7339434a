"""What the check before training says about generated lines."""

from collections.abc import Iterator, Sequence

from inktune.generating.sheets import lenders
from inktune.project.records import Split
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.training.survey import Finding, finding
from inktune.translation import tr
from inktune.wording import count

_AGAIN = tr("Remove the generated lines, and generate them again.")


def about_generated(project: Project, samples: Sequence[Sample]) -> Iterator[Finding]:
    generated = [each for each in samples if each.generated]
    if not generated:
        return
    yield Finding(tr("{lines} will train beside yours.", lines=count(len(generated), "generated line")))
    missing = {page for page in {each.page for each in generated} if not project.locate(page.path).is_file()}
    if lost := [each for each in generated if each.page in missing]:
        yield finding(
            tr("The files of {lines} are gone. {again}", lines=count(len(lost), "generated line"), again=_AGAIN), lost
        )
    lent = lenders(project)
    if moved := [each for each in samples if each.box.id in lent and each.split is not Split.TRAIN]:
        yield finding(
            tr(
                "{lines} now in val or test gave words to generated lines, which flatters the scores. {again}",
                lines=count(len(moved), "line"),
                again=_AGAIN,
            ),
            moved,
        )
