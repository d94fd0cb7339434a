"""What a user may say about a run. Whatever is left as None is settled when the run starts."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from inktune.errors import InktuneError
from inktune.files import write_file
from inktune.tasks import DEFAULT_TASK
from inktune.translation import tr


class Option(NamedTuple):
    title: str
    about: str
    kind: type | tuple[str, ...]  # or the words that may be chosen
    least: float = 0
    most: float = 1


# The command line's flags and the window's Advanced dialog are both made from this.
ADVANCED = {
    "stages": Option(
        tr("Backbone stages"), tr("how many learn, from the last one back, unless it is frozen"), int, 1, 99
    ),
    "freeze_neck": Option(tr("Freeze the neck"), tr("the layers between the backbone and the output"), bool),
    "guide": Option(tr("NRTR guide"), tr("a second head that trains the backbone"), ("off", "with-ctc", "alone")),
    "focal": Option("Focal CTC", tr("mutes the lines that are nearly solved"), bool),
    "binary": Option(
        tr("Binarised"), tr("the CNN+LSTM's weights and activations are ±1; else it is its float twin"), bool
    ),
    "counting": Option(tr("Counting"), tr("CAN's module that counts each symbol"), bool),
    "side": Option(tr("Picture size"), tr("in pixels, as the network sees it"), int, 96, 1024),
    "pooling": Option(
        tr("Pooling"), tr("of a picture's features: by attention maps, or a plain mean"), ("attention", "mean")
    ),
    "views": Option(
        tr("Crop and drop"), tr("what picks the parts that are enlarged and hidden"), ("attention", "random", "off")
    ),
    "whiten": Option(tr("Whiten"), tr("classes are learnt from what sets the pictures of a batch apart"), bool),
    "mirror": Option(
        tr("Mirror"), tr("only if a mirrored picture keeps its class, which no glyph or stamp does"), bool
    ),
    "optimiser": Option(tr("Optimiser"), tr("sgd has a momentum of 0.9"), ("adamw", "sgd", "adadelta")),
    "clip": Option(tr("Clip"), tr("the greatest length of a step's gradient"), float, 1e-3, 1e9),
    "learning_rate": Option(tr("Learning rate"), tr("at its peak"), float, 1e-7, 1),
    "batch_size": Option(tr("Batch size"), tr("your samples, or patches of pages, in a step"), int, 1, 4096),
    "weight_decay": Option(tr("Weight decay"), tr("keeps the weights small"), float),
    "warm_up_epochs": Option(tr("Warm-up epochs"), tr("never fewer than ten steps"), float, 0, 1000),
    "schedule": Option(
        tr("Schedule"),
        tr("hold the rate for half the run, let it fall at once, or follow CAN's, WS-DAN's or SDT's authors"),
        ("hold", "cosine", "cosine-tail", "stepwise", "constant"),
    ),
    "wear": Option(tr("Wear"), tr("share of samples reframed, thickened, blurred or faded"), float),
    "distort": Option(tr("Distort"), tr("share of samples bent and stretched"), float),
    "degrade": Option(tr("Degrade"), tr("share of lines given PaddleOCR's other augmentations"), float),
    "concatenate": Option(tr("Concatenate"), tr("share of short lines joined to others"), float),
    "multi_scale": Option(tr("Multi-scale"), tr("train at heights 32, 48 and 64"), bool),
    "copies": Option(
        tr("Copies"), tr("augmented copies of a line whose features a frozen backbone keeps"), int, 0, 100
    ),
    "replay": Option(tr("Replay"), tr("generated lines for each of yours, against forgetting"), float, 0, 16),
}
_RANGES = ADVANCED | {
    "minutes": Option(tr("Minutes"), "", float, 0.001, 1_000_000),
    "epochs": Option(tr("Epochs"), "", int, 1, 1_000_000),
    "steps": Option(tr("Steps"), "", int, 1, 1_000_000_000),
    "seed": Option(tr("Seed"), "", int, 0, 2**32),
}


class Settings(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    task: str = DEFAULT_TASK
    base: str | None = None
    preset: str | None = None
    freeze_backbone: bool | None = None
    minutes: float | None = None  # for all the work, from start to verdict
    epochs: int | None = None
    steps: int | None = None
    seed: int = 0
    device: str = "auto"
    characters: str | None = None  # the only ones that the model may answer with; the project's codes give them

    stages: int | None = None
    freeze_neck: bool | None = None
    guide: str | None = None
    focal: bool | None = None
    binary: bool | None = None
    counting: bool | None = None
    side: int | None = None
    pooling: str | None = None
    views: str | None = None
    whiten: bool | None = None
    mirror: bool | None = None
    optimiser: str | None = None
    clip: float | None = None
    learning_rate: float | None = None
    batch_size: int | None = None
    weight_decay: float | None = None
    warm_up_epochs: float | None = None
    schedule: str | None = None
    wear: float | None = None
    distort: float | None = None
    degrade: float | None = None
    concatenate: float | None = None
    multi_scale: bool | None = None
    copies: int | None = None
    replay: float | None = None

    def __post_init__(self) -> None:
        for name, option in _RANGES.items():
            if (value := getattr(self, name)) is None:
                continue
            if isinstance(option.kind, tuple):
                if value not in option.kind:
                    raise InktuneError(
                        tr(
                            "The setting “{title}” must be one of: {kind}.",
                            title=option.title,
                            kind=", ".join(option.kind),
                        )
                    )
            elif not option.least <= value <= option.most:
                raise InktuneError(
                    tr(
                        "The setting “{title}” must be a number from {least:,} to {most:,}.",
                        title=option.title,
                        least=option.least,
                        most=option.most,
                    )
                )

    @property
    def learning_stages(self) -> int:
        return 0 if self.freeze_backbone else self.stages or 1

    def filled(self, values: Mapping[str, Any]) -> "Settings":
        """With these values where it has none."""
        return replace(self, **{name: value for name, value in values.items() if getattr(self, name) is None})

    def overridden(self, values: Mapping[str, Any]) -> "Settings":
        """With those of the values that are not None. A new length replaces the old, in whichever unit."""
        given = {name: value for name, value in values.items() if value is not None}
        lengths: dict[str, Any] = dict.fromkeys(("minutes", "epochs", "steps"))
        return Settings(**asdict(self) | (lengths if given.keys() & lengths else {}) | given)


class _RunRecord(msgspec.Struct):
    settings: Settings | None = None


def save_settings(settings: Settings, file: Path) -> None:
    write_file(file, msgspec.json.format(msgspec.json.encode(settings)))


def load_settings(file: Path) -> Settings:
    """From a saved file, or from a run's `run.json`. A run's step count then takes the place of its time budget."""
    try:
        text = file.read_text("utf-8-sig")
        of_a_run = msgspec.json.decode(text, type=_RunRecord).settings
        settings = of_a_run or msgspec.json.decode(text, type=Settings)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InktuneError(
            tr("{file} does not hold training settings: {error}. Save them again.", file=file, error=error)
        ) from error
    return replace(settings, minutes=None) if settings.steps else settings
