"""CAN on CROHME: `python -m tests.benchmarks.formulas DATA JOB ARGUMENT...`.

`hour` runs the cpu preset. `start on` and `start off` give its first 3,000 steps, with the counting module and
without. `memorise` gives the paper preset four short formulas. `step PEER CAN_CHECKOUT` times that
preset's step beside LBH1024/CAN's, on the same batch. `padding` counts what batching adds to an epoch.
"""

import numpy as np

from inktune import api
from inktune.events import Validated
from inktune.latex.tokens import tokenise
from inktune.project.records import Kind, Split
from inktune.project.samples import cropped, evenly, labelled_samples
from inktune.tasks.formula.cleaning import cleaned, to_input
from inktune.training.batches import batches_of_like_shape
from tests.benchmarks.networks import compare, from_peer, main, steps_of
from tests.benchmarks.tuning import imported
from tests.training.material import add_images


def crohme(scratch, data):
    project = imported(scratch, data / "formulas" / "train.zip", split=Split.TRAIN, kind=Kind.FORMULA)
    api.finish(api.import_sources(project, [data / "formulas" / "test2014.zip"], split=Split.TEST, kind=Kind.FORMULA))
    return project


def few(scratch, data, number, lengths):
    """Training formulas of so many tokens, as a project whose val is its train."""
    with api.Project(crohme(scratch, data)) as project:
        samples = [each for each in labelled_samples(project, Kind.FORMULA) if each.split is Split.TRAIN]
        chosen = evenly([each for each in samples if len(tokenise(each.box.text)) in lengths], number)
        labelled = [(crop, sample.box.text) for sample, crop in cropped(project, chosen)]
    for split in (Split.TRAIN, Split.VAL):
        add_images(scratch / "few", Kind.FORMULA, labelled, split)
    return scratch / "few", labelled


def hour(scratch, data):
    compare(project := crohme(scratch, data), {"cpu": {}}, task="formula", preset="cpu", minutes=60)
    print(api.finish(api.evaluate(project, ["cpu"], "test", beam=5)).summary)


def start(scratch, data, counting):
    """The rate is held for the first half of a run, so these steps are those of a run of any greater length."""
    settings = api.Settings(task="formula", preset="cpu", steps=10_000, counting=counting == "on")
    for event in api.train(crohme(scratch, data), settings):
        if isinstance(event, Validated):
            print(event.step, event.scores, flush=True)
            if event.step >= 3000:
                break


def memorise(scratch, data):
    project, labelled = few(scratch, data, 4, range(3, 6))
    losses, _, verdict = steps_of(project, task="formula", preset="paper", epochs=150)
    print([text for _, text in labelled], evenly(losses, 10), verdict)


def step(scratch, data, python, checkout):
    project, labelled = few(scratch, data, 8, range(11, 16))
    images = [to_input(cleaned(crop).ink, 1, 16) for crop, _ in labelled]
    shape, length = np.max([each.shape for each in images], axis=0), max(len(tokenise(t)) for _, t in labelled) + 1
    padded = np.stack([np.pad(each, [(0, n) for n in shape - each.shape]) for each in images])[:, None]
    labels = np.random.default_rng(0).integers(2, 111, (len(images), length))
    np.savez(scratch / "batch.npz", padded, np.ones_like(padded), labels, np.ones_like(labels))
    theirs = from_peer(python, "can", checkout, scratch / "batch.npz")
    _, seconds, _ = steps_of(project, task="formula", preset="paper", steps=3)
    print(f"{padded.shape}, {length} tokens: {seconds:.2f} s, beside {theirs}: {theirs['seconds'] / seconds:.2f}x")


def padding(scratch, data):
    with api.Project(crohme(scratch, data)) as project:
        samples = [each for each in labelled_samples(project, Kind.FORMULA) if each.split is Split.TRAIN]
        shapes = np.array([to_input(cleaned(crop).ink, 1, 16).shape for _, crop in cropped(project, samples)])
    random = np.random.default_rng(0)
    shuffled = np.array_split(random.permutation(len(shapes)), len(shapes) // 8)
    for name, batches in (("Shuffled", shuffled), ("By shape", batches_of_like_shape(shapes, 8, random))):
        pixels = sum(len(each) * shapes[each].max(axis=0).prod() for each in batches)
        print(f"{name}: {pixels / shapes.prod(axis=1).sum():.2f} times the formulas' own pixels")


if __name__ == "__main__":
    main({"hour": hour, "start": start, "memorise": memorise, "step": step, "padding": padding})
