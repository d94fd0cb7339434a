"""Short real runs, for tests."""

from inktune import api
from inktune.models.library import obtain
from inktune.models.model import load_model
from inktune.project.samples import cropped, labelled_samples
from inktune.training.runs import Run

QUICK = {"replay": 0.25, "copies": 1}


def train(folder, name, **settings):
    return api.finish(api.train(folder, api.Settings(**QUICK | settings), name)).result


def model_of(folder, name):
    with api.Project(folder) as project:
        return load_model(Run(project, name).model_folder, name)


def outcome(job):
    """What a part of a job returns."""

    def ending():
        yield (yield from job)

    return list(ending())[-1]


def obtained(name):
    return outcome(obtain(name, None, as_base=True))


def crops_of(folder):
    with api.Project(folder) as project:
        return [crop for _, crop in cropped(project, labelled_samples(project))]


def read_with_paddleocr(folder, run, crops):
    """From the run's own folder, which holds the ONNX half of an export."""
    from paddleocr import TextRecognition

    out = folder / "inktune-data" / "runs" / run / "model"
    reader = TextRecognition(model_name=model_of(folder, run).official_name, model_dir=str(out), engine="onnxruntime")
    return [reader.predict(crop)[0]["rec_text"] for crop in crops]
