"""Stock PaddleOCR's formula model, for a project that has trained none."""

import os
import threading
from contextlib import chdir
from pathlib import Path

from inktune.errors import InktuneError
from inktune.imaging.decode import Pixels
from inktune.models.prediction import Prediction
from inktune.models.stock_paddleocr import stock_paddleocr
from inktune.translation import tr

_HOW_TO_GET_IT = tr(
    'For printed formulas, `pip install "paddleocr[doc-parser]"` and run `paddleocr formula_recognition -i IMAGE` once.'
)


class StockFormulas:
    """Only one that PaddleOCR has fetched already is used, since it would ask hosts that the user has not chosen."""

    def __init__(self) -> None:
        home = Path(os.environ.get("PADDLE_PDX_CACHE_HOME", Path.home() / ".paddlex"))
        folder = max((home / "official_models").glob("PP-FormulaNet*"), default=None)
        if folder is None:
            raise InktuneError(
                tr(
                    "There is no formula reader yet. Label some formulas and train one. {how_to_get_it}",
                    how_to_get_it=_HOW_TO_GET_IT,
                )
            )
        self.name, self._one_at_a_time = folder.name, threading.Lock()
        try:
            with chdir(folder):  # see `save_as_paddle`
                self._model = stock_paddleocr().FormulaRecognition(model_name=folder.name, model_dir=".")
        except Exception as error:  # its errors share no other base class
            raise InktuneError(
                tr(
                    "PaddleOCR cannot load {folder} ({error}). {how_to_get_it}",
                    folder=folder.name,
                    error=error,
                    how_to_get_it=_HOW_TO_GET_IT,
                )
            ) from error

    def __call__(self, crop: Pixels) -> Prediction:
        with self._one_at_a_time:
            return Prediction(self._model.predict(crop)[0]["rec_formula"], 0.0)  # it gives no confidence
