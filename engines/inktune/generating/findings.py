"""What the check before training says about generated lines."""

from collections.abc import Iterator, Sequence

from inktune.generating.sheets import lenders
from inktune.project.records import Split
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.training.survey import Finding, finding
from inktune.wording import count


def about_generated(project: Project, samples: Sequence[Sample]) -> Iterator[Finding]:
    if generated := sum(each.generated for each in samples):
        yield Finding(f"{count(generated, 'generated line')} will train beside yours.")
        lent = lenders(project)
        if moved := [each for each in samples if each.box.id in lent and each.split is not Split.TRAIN]:
            text = f"{count(len(moved), 'line')} now in val or test gave words to generated lines"
            yield finding(f"{text}, which flatters the scores. Remove those and generate again.", moved)
