"""The Python API. Each job is a generator of events, and `finish` runs one to its end."""

from inktune.demo import create_demo
from inktune.errors import InktuneError
from inktune.evaluation.corrections import read_corrections
from inktune.evaluation.evaluate import evaluate
from inktune.evaluation.kept import kept_evaluations, load_evaluation
from inktune.evaluation.mistakes import find_mistakes
from inktune.evaluation.next_lines import what_next
from inktune.evaluation.reports import export_report, reopen
from inktune.evaluation.view import View
from inktune.evaluation.view_options import Show, Sort
from inktune.events import Control, finish
from inktune.exchange.handouts import hand_back, hand_out
from inktune.exchange.merging import merge
from inktune.exchange.packs import pack, unpack
from inktune.exchange.text import export_text, written_to
from inktune.formats.exporting import export_labels
from inktune.formats.importing import import_sources
from inktune.generating.recipe import Recipe
from inktune.generating.sheets import remove_generated
from inktune.generating.synth import preview_lines, synthesise
from inktune.models.export import export_model
from inktune.models.hub import download_model
from inktune.models.library import add_model
from inktune.models.shelf import list_models
from inktune.project.records import Box, Page, Split
from inktune.project.store import Project
from inktune.reading.prelabel import prelabel
from inktune.reading.read import read
from inktune.reading.suggest import suggest
from inktune.reading.whole_images import classify, read_formulas
from inktune.training.check import check
from inktune.training.settings import Settings
from inktune.training.train import train

__all__ = [
    "Box",
    "Control",
    "InktuneError",
    "Page",
    "Project",
    "Recipe",
    "Settings",
    "Show",
    "Sort",
    "Split",
    "View",
    "add_model",
    "check",
    "classify",
    "create_demo",
    "download_model",
    "evaluate",
    "export_labels",
    "export_model",
    "export_report",
    "export_text",
    "find_mistakes",
    "finish",
    "hand_back",
    "hand_out",
    "import_sources",
    "kept_evaluations",
    "list_models",
    "load_evaluation",
    "merge",
    "pack",
    "prelabel",
    "preview_lines",
    "read",
    "read_corrections",
    "read_formulas",
    "remove_generated",
    "reopen",
    "suggest",
    "synthesise",
    "train",
    "unpack",
    "what_next",
    "written_to",
]
