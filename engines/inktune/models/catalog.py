"""The official models that are fetched by name, and the ones that a project uses."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from inktune.files import cache_folder
from inktune.project.store import Project
from inktune.translation import term, tr

GRAPH_FILE = "inference.onnx"
CONFIG_FILE = "inference.yml"
PADDLE_FILES = ("inference.json", "inference.pdiparams")
DICTIONARY_FILE = "dict.txt"
STARTER, MSER = "starter", "mser"  # a reader and a line finder that come with Inktune
OFFLINE_OFFER = tr(
    "With no download, the reader {starter} and the detector {mser} read clean printed Latin text (--rec {starter} "
    "--det {mser}, or --base {starter}). A PP-OCR model adds Chinese and other scripts, handwriting and poor scans, "
    "and makes fewer errors.",
    starter=STARTER,
    mser=MSER,
)
TRY_UPSIDE_DOWN = "try_upside_down"  # a project setting


class Role(StrEnum):
    READER = term("reader")
    DETECTOR = term("detector")
    FORMULA = term("formula reader")
    CLASSIFIER = term("classifier")
    WRITER = term("writer")


class Official(NamedTuple):
    languages: str
    size: str
    advice: str = ""
    in_paddle: bool = False  # the hubs have no ONNX version of it


class Untrained(NamedTuple):
    """A network that a run can start from, but that answers nothing yet."""

    role: Role
    about: str
    maker: str  # (name, file of its backbone's weights, if it has one) -> Model
    repository: str = ""  # on the hub, of those weights


_LSTM, _CAN = "inktune.tasks.recognition.cnn_lstm:untrained", "inktune.tasks.formula.network:untrained"
WS_DAN = "inktune.tasks.classification.network:untrained"
_SDT = "inktune.tasks.synthesis.network:untrained"
UNTRAINED = {
    "cnn-lstm": Untrained(Role.READER, tr("from scratch"), _LSTM),
    "cnn-lstm-large": Untrained(Role.READER, tr("from scratch, for a GPU"), _LSTM),
    "can": Untrained(Role.FORMULA, tr("from scratch"), _CAN),
    "can-paper": Untrained(Role.FORMULA, tr("from scratch, for a GPU"), _CAN),
    "dinov2_small": Untrained(
        Role.CLASSIFIER, tr("learnt from photos"), WS_DAN, "timm/vit_small_patch14_dinov2.lvd142m"
    ),
    "inception_v3": Untrained(Role.CLASSIFIER, "ImageNet", WS_DAN, "timm/inception_v3.tv_in1k"),
    "resnet18": Untrained(Role.CLASSIFIER, tr("ImageNet, small"), WS_DAN, "timm/resnet18.tv_in1k"),
    "sdt": Untrained(Role.WRITER, tr("from scratch"), _SDT),
    "sdt-paper": Untrained(Role.WRITER, tr("from scratch, for a GPU"), _SDT),
}

_V6, _V5, _V4 = tr("Chinese, Japanese, Latin scripts"), tr("Chinese, Japanese, English"), tr("Chinese, English")
_PAIRS = {  # each has a reader and a detector
    "PP-OCRv6_small": Official(_V6, term("small"), tr("Recommended: accurate, and quick to run and to tune.")),
    "PP-OCRv6_tiny": Official(tr("Chinese, Latin scripts"), term("tiny"), tr("For weak computers.")),
    "PP-OCRv6_medium": Official(_V6, term("medium"), tr("PaddleOCR's default. Slow to tune without a GPU.")),
    "PP-OCRv5_mobile": Official(_V5, term("small")),
    "PP-OCRv5_server": Official(_V5, term("large"), tr("For a GPU.")),
    "PP-OCRv4_mobile": Official(_V4, term("small"), tr("What PaddleOCR 2.x comes with."), in_paddle=True),
    "PP-OCRv4_server": Official(_V4, term("large"), tr("For a GPU."), in_paddle=True),
}
_OTHER_SCRIPTS = {
    "eslav": tr("Russian, Ukrainian, Belarusian"),
    "cyrillic": tr("Cyrillic scripts"),
    "korean": tr("Korean"),
    "th": tr("Thai"),
    "el": tr("Greek"),
    "arabic": tr("Arabic script"),
    "devanagari": tr("Devanagari"),
    "ta": tr("Tamil"),
    "te": tr("Telugu"),
}

OFFICIAL_MODELS = {
    **{f"{name}_rec": about for name, about in _PAIRS.items()},
    "en_PP-OCRv5_mobile_rec": Official(tr("English"), term("small")),
    "latin_PP-OCRv5_mobile_rec": Official(tr("Latin scripts"), term("small")),
    **{
        f"{code}_PP-OCRv5_mobile_rec": Official(languages, term("small"), tr("Recommended for this script."))
        for code, languages in _OTHER_SCRIPTS.items()
    },
    "en_PP-OCRv4_mobile_rec": Official(tr("English"), term("small"), in_paddle=True),
    **{f"{name}_det": about._replace(languages=tr("any")) for name, about in _PAIRS.items()},
}
SUFFIXES = {
    Role.READER: "_rec",
    Role.DETECTOR: "_det",
    Role.FORMULA: "_formula",
    Role.CLASSIFIER: "_cls",
    Role.WRITER: "_sdt",
}
OFFICIAL = {role: [name for name in OFFICIAL_MODELS if name.endswith(suffix)] for role, suffix in SUFFIXES.items()}
DEFAULT = {role: names[0] for role, names in OFFICIAL.items() if names}
BUILT_IN = {Role.READER: STARTER, Role.DETECTOR: MSER}


def untrained(role: Role) -> list[str]:
    return [name for name, about in UNTRAINED.items() if about.role is role]


def is_reserved(name: str) -> bool:
    """In any case, since Windows would take a folder of that name for the model's."""
    return name.casefold() in map(str.casefold, (*OFFICIAL_MODELS, *UNTRAINED, *BUILT_IN.values()))


def is_official(name: str) -> bool:
    return name in OFFICIAL_MODELS


def backbone_file(name: str) -> Path:
    return cache_folder("backbones") / f"{name}.safetensors"


def needs_download(name: str) -> bool:
    if name in UNTRAINED:
        return bool(UNTRAINED[name].repository) and not backbone_file(name).is_file()
    return is_official(name) and not (installed_folder(name) / GRAPH_FILE).is_file()


def installed_folder(name: str) -> Path:
    """Where a downloaded or added model lives, for all of the user's projects."""
    return cache_folder("models") / name


def installed(role: Role) -> list[str]:
    """Their names end in the role's suffix, as the official ones do."""
    folders = cache_folder("models").glob(f"*{SUFFIXES[role]}")
    return sorted(folder.name for folder in folders if (folder / GRAPH_FILE).is_file())


def chosen(project: Project, role: Role) -> str:
    """The model that pre-labels this project. Empty if none is chosen and the role has no stock model."""
    return str(project.setting(role, DEFAULT.get(role, "")))


def default_base(project: Project, role: Role) -> str:
    """A project that reads with the starter also trains it, since it may have no other."""
    return STARTER if chosen(project, role) == STARTER else DEFAULT.get(role) or untrained(role)[0]


def choose(project: Project, role: Role, name: str) -> None:
    project.set_setting(role, name)


def tries_upside_down(project: Project) -> bool:
    """Whether doubtful lines are also read turned over. Projects full of 6 and 9 switch it off."""
    return bool(project.setting(TRY_UPSIDE_DOWN, True))


def run_folder(project: Project, run: str) -> Path:
    return project.data_folder / "runs" / run
