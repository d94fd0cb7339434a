"""What the check before training says about generated lines."""

from collections.abc import Iterator, Sequence

from inktune.generating.sheets import lenders
from inktune.project.records import Split
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.training.survey import Finding, finding
from inktune.wording import count

_AGAIN = "Remove the generated lines, and generate them again."


def about_generated(project: Project, samples: Sequence[Sample]) -> Iterator[Finding]:
    generated = [each for each in samples if each.generated]
    if not generated:
        return
    yield Finding(f"{count(len(generated), 'generated line')} will train beside yours.")
    missing = {page for page in {each.page for each in generated} if not project.locate(page.path).is_file()}
    if lost := [each for each in generated if each.page in missing]:
        yield finding(f"The files of {count(len(lost), 'generated line')} are gone. {_AGAIN}", lost)
    lent = lenders(project)
    if moved := [each for each in samples if each.box.id in lent and each.split is not Split.TRAIN]:
        text = f"{count(len(moved), 'line')} now in val or test gave words to generated lines"
        yield finding(f"{text}, which flatters the scores. {_AGAIN}", moved)
