"""How other programs load an exported folder. The export's check uses the very arguments that its card shows."""

from collections.abc import Mapping
from operator import attrgetter
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from inktune.limits import MAX_BOXES_PER_PAGE
from inktune.models.catalog import DEFAULT, DICTIONARY_FILE, GRAPH_FILE, Role
from inktune.models.ink_map import MEAN, SPREAD
from inktune.models.model import Model, Thresholds
from inktune.models.reader import MAX_WIDTH

_Arguments = dict[str, Any]
# By PaddleOCR's class, where it keeps the steps that prepare a line. No argument lifts their limit on its width.
_LINE_STEPS = {"PaddleOCR": "paddlex_pipeline.text_rec_model.pre_tfs", "TextRecognition": "paddlex_predictor.pre_tfs"}


class Bundle(NamedTuple):
    """The exported model, and in a subfolder its partner of the other role, if the user has one."""

    main: Model
    partner: Model | None
    longest_side: int  # at which the project's pages are searched
    engines: tuple[str, ...] = ("paddle", "onnxruntime")

    @property
    def models(self) -> dict[Role, Model]:
        return {each.role: each for each in (self.main, self.partner) if each}

    @property
    def thresholds(self) -> Thresholds:
        return self.models[Role.DETECTOR].thresholds if Role.DETECTOR in self.models else Thresholds()

    def path(self, role: Role, file: str = "") -> str:
        """From the exported folder."""
        return str(PurePosixPath("." if role is self.main.role else role, file))

    def for_lines(self) -> _Arguments:
        return {"model_name": self.main.official_name, "model_dir": self.path(self.main.role)}

    def for_pages(self) -> _Arguments:
        arguments: _Arguments = {}
        for role, part in ((Role.DETECTOR, "text_detection"), (Role.READER, "text_recognition")):
            arguments[f"{part}_model_name"] = self.models[role].official_name if role in self.models else DEFAULT[role]
            arguments |= {f"{part}_model_dir": self.path(role)} if role in self.models else {}
        arguments |= {f"text_det_{name}": value for name, value in self.thresholds._asdict().items()}
        arguments |= {"text_det_limit_type": "max", "text_det_limit_side_len": self.longest_side}
        unwanted = ("use_doc_orientation_classify", "use_doc_unwarping", "use_textline_orientation")
        return arguments | {"text_recognition_batch_size": 1} | dict.fromkeys(unwanted, False)

    def for_rapidocr(self) -> _Arguments:
        parts = {Role.DETECTOR: "Det", Role.READER: "Rec"}
        arguments: _Arguments = {f"{parts[r]}.model_path": self.path(r, GRAPH_FILE) for r in self.models}
        arguments |= {f"Det.{name}": value for name, value in self.thresholds._asdict().items()}
        arguments |= {"Det.mean": list(MEAN), "Det.std": list(SPREAD)} if Role.DETECTOR in self.models else {}
        arguments |= {"Det.use_dilation": False, "Det.max_candidates": MAX_BOXES_PER_PAGE, "Det.limit_side_len": 64}
        arguments |= {"Global.max_side_len": max(self.longest_side, 2000), "Global.use_cls": False}
        return arguments | {"Global.text_score": 0.0, "Rec.rec_batch_num": 1}

    def for_version_2(self) -> _Arguments:
        arguments = {
            "use_onnx": True,
            "det_model_dir": self.path(Role.DETECTOR, GRAPH_FILE),
            "rec_model_dir": self.path(Role.READER, GRAPH_FILE),
            "rec_char_dict_path": self.path(Role.READER, DICTIONARY_FILE),
            "det_limit_side_len": self.longest_side,
        }
        arguments |= {f"det_db_{name}": value for name, value in self.thresholds._asdict().items()}
        return arguments | {"rec_batch_num": 1, "drop_score": 0, "use_angle_cls": False, "use_gpu": False}


def snippets(bundle: Bundle) -> dict[str, str]:
    """By their titles. Each runs in the exported folder, beside a `page.png` or a `line.png`."""
    engine, found = {"engine": bundle.engines[0]}, {}
    page = _in_paddleocr("PaddleOCR", bundle.for_pages() | engine)
    found["A page, with PaddleOCR 3.7 or later"] = f'{page}print(ocr.predict("page.png")[0]["rec_texts"])'
    if bundle.main.role is Role.READER:
        line = _in_paddleocr("TextRecognition", bundle.for_lines() | engine)
        found["One line, with the same"] = f'{line}print(ocr.predict("line.png")[0]["rec_text"])'
    found["A page, with RapidOCR 3"] = (
        "# pip install rapidocr onnxruntime\n"
        f"from rapidocr import RapidOCR\n\nparams = {{{_listed(bundle.for_rapidocr(), '{!r}: {!r}')}}}\n"
        'ocr = RapidOCR(params=params)\nprint(ocr("page.png").txts)'
    )
    if bundle.partner:
        found["A page, with PaddleOCR 2.x and onnxruntime"] = (
            '# pip install "paddleocr<3" paddlepaddle onnxruntime\n'
            f"from paddleocr import PaddleOCR\n\nocr = PaddleOCR({_listed(bundle.for_version_2())})\n"
            'print([text for _, (text, _) in ocr.ocr("page.png", cls=False)[0] or []])'
        )
    return found


def _in_paddleocr(kind: str, arguments: _Arguments) -> str:
    return (
        "# pip install paddleocr paddlepaddle onnxruntime\n"
        f"from paddleocr import {kind}\n\nocr = {kind}({_listed(arguments)})\n"
        f"for step in ocr.{_LINE_STEPS[kind]}.values():\n"
        f"    step.max_imgW = {MAX_WIDTH}  # or it squeezes very wide lines\n"
    )


def allow_wide_lines(tool: Any) -> None:
    """What the snippets do."""
    for step in attrgetter(path)(tool).values() if (path := _LINE_STEPS.get(type(tool).__name__)) else ():
        step.max_imgW = MAX_WIDTH


def _listed(arguments: Mapping[str, Any], form: str = "{}={!r}") -> str:
    return "".join(f"\n    {form.format(*pair)}," for pair in arguments.items()) + "\n"
