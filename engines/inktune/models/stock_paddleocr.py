"""Stock PaddleOCR, kept off the network."""

import logging
import os
from typing import Any


def stock_paddleocr() -> Any:
    """The module, which takes seconds to load."""
    os.environ["PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK"] = "True"  # or it would probe four hosts
    import paddleocr

    logging.getLogger("paddlex").setLevel(logging.WARNING)
    return paddleocr
