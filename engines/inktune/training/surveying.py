"""What every task's check does: weighing how long the samples will take, and finding empty splits."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Sized

from inktune.models.model import Model
from inktune.project.records import Split
from inktune.project.samples import Sample, evenly
from inktune.project.splits import validation_size
from inktune.tasks import task_for
from inktune.training.device import Device
from inktune.training.survey import MOST_VAL_SAMPLES, Finding, Survey
from inktune.translation import tr, translated


def by_split(samples: Sequence[Sample]) -> list[list[Sample]]:
    """Train, val and test."""
    return [[each for each in samples if each.split is split] for split in Split]


def surveyed(
    base: Model,
    samples: Sequence[Sample],
    device: Device,
    *,
    base_error: float,
    seconds: Callable[[Sequence[Sample]], float],
    unit: float,
    findings: Iterable[Finding],
    most_validated: int = MOST_VAL_SAMPLES,
) -> Survey:
    """`seconds` are those that the base takes to read some samples, and `unit` becomes `Survey.reading_unit`."""
    train, val, test = by_split(samples)
    validating = val or train[: validation_size(len(train))]
    return Survey(
        device=device.description,
        on_gpu=device.all_in_paddle,
        lines=len(train),
        base_error=base_error,
        reading_train=seconds(train),
        reading_val=seconds(evenly(validating, most_validated)),
        reading_unit=unit,
        reading_verdict=seconds(test or validating),
        layout=dict(base.layout),
        untrained=base.untrained,
        findings=(*findings, *_empty_splits(train, val, test, task_for(base.role).columns.noun)),
    )


def _empty_splits(train: Sized, val: Sized, test: Sized, noun: str) -> Iterator[Finding]:
    if not train:
        yield Finding(tr("The train split is empty, so there is nothing to learn from."))
    if not val:
        yield Finding(tr("The val split is empty, so some of train will move there, to check the progress on."))
    if not test:
        yield Finding(
            tr(
                "The test split is empty. The model will be judged on the val {noun}s, by which its best moment is "
                "also picked, so it may look a little better than it is. Move some pages to test for a fair score.",
                noun=translated(noun),
            )
        )
