"""Keeping a laptop from falling asleep during a long job."""

import logging
from contextlib import AbstractContextManager


def kept_awake() -> AbstractContextManager[object]:
    """The screen may still lock. Where the system offers no way, the job simply runs."""
    from wakepy import keep

    logging.getLogger("wakepy").setLevel(logging.ERROR)  # Paddle makes the root logger chatty
    return keep.running(on_fail="pass")
