"""The check before SDT trains. It times a path of usual length, since an untrained decoder stops at random."""

import time
from collections.abc import Sequence

import numpy as np

from inktune.models import graph as graphs
from inktune.models.model import Model
from inktune.models.runtime import onnx_function
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.tasks.synthesis.network import Layout
from inktune.tasks.synthesis.paths import MOVE
from inktune.training.device import Device
from inktune.training.own_survey import survey_at_speed
from inktune.training.survey import Survey

_POINTS = 30


def survey(_: Project, base: Model, samples: Sequence[Sample], device: Device) -> Survey:
    layout = base.layout_as(Layout)
    write = onnx_function(graphs.section(base.graph, ["references", "glyphs", "moves"], "mixtures"))
    picture = 1, layout.side, layout.side
    shapes = (layout.contrasted, *picture), (layout.sharing, *picture), (layout.sharing, _POINTS, MOVE)
    write(*(inputs := [np.zeros(each, np.float32) for each in shapes]))
    started = time.monotonic()
    write(*inputs)
    return survey_at_speed(base, samples, device, (time.monotonic() - started) / layout.sharing)
