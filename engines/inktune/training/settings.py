"""What a user may say about a run. Whatever is left as None is settled when the run starts."""

import math

import msgspec
from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.tasks import DEFAULT_TASK, get_task

DEFAULT_MINUTES = 10


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    task: str = DEFAULT_TASK
    base: str | None = None
    preset: str | None = None
    freeze_backbone: bool | None = None
    minutes: float | None = None  # for all the work, from start to verdict
    epochs: int | None = None
    steps: int | None = None
    learning_rate: float | None = None
    batch_size: int | None = None
    replay_lines: int | None = None  # generated lines that keep the base's general reading
    copies: int | None = None  # worn copies of each training line
    seed: int = 0
    device: str = "auto"

    def __post_init__(self) -> None:
        for name in ("minutes", "epochs", "steps", "learning_rate", "batch_size"):
            if (value := getattr(self, name)) is not None and not 0 < value < math.inf:
                raise InktuneError(f"The setting “{name.replace('_', ' ')}” must be a number above zero.")
        for name in ("replay_lines", "copies", "seed"):
            if (getattr(self, name) or 0) < 0:
                raise InktuneError(f"The setting “{name.replace('_', ' ')}” cannot be negative.")

    def with_preset(self) -> "Settings":
        """Gaps filled from the named preset, or else from the task's first one that fits the toggle."""
        presets = get_task(self.task).presets
        fitting = (name for name, each in presets.items() if self.freeze_backbone in (None, each["freeze_backbone"]))
        name = self.preset or next(fitting)
        if name not in presets:
            raise InktuneError(f"There is no preset “{name}”. Choose from: {', '.join(presets)}.")
        gaps = {key: value for key, value in presets[name].items() if getattr(self, key) is None}
        return replace(self, preset=name, **gaps)
