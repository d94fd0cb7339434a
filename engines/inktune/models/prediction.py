"""What a model says of one crop."""

import msgspec


class Prediction(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    score: float
    doubts: tuple[int, ...] = ()  # indices of the characters that the model was unsure of
