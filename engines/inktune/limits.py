"""Sizes past which input is refused by name, before anything is allocated."""

MAX_PAGES = 100_000
MAX_BOXES_PER_PAGE = 20_000
MAX_LABEL_LENGTH = 10_000
MAX_PIXELS = 250_000_000
