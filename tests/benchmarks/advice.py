"""Whether Review's advice is good: `python -m tests.benchmarks.advice DATA mistakes|next SEED...`."""

import random
import sys
import tempfile
from pathlib import Path

from msgspec.structs import replace

from inktune import api
from inktune.models.catalog import installed_folder
from inktune.models.model import load_model
from inktune.models.reader import Reader
from inktune.project.edits import Edit, change_pages
from inktune.project.records import Origin, as_line
from inktune.project.samples import cropped, labelled_samples
from tests.benchmarks.tuning import BASE, fraktur


def mistyped(text, letters, rng):
    """One character dropped, replaced, added, or swapped with the next."""
    while True:
        at, other = rng.randrange(len(text)), rng.choice(letters)
        head, tail = text[:at], text[at + 1 :]
        wrong = head + rng.choice([tail, other + tail, other + text[at] + tail, tail[:1] + text[at] + tail[1:]])
        if as_line(wrong) != as_line(text):
            return wrong


def mistakes(scratch, data, seed):
    rng = random.Random(seed)
    with api.Project(folder := fraktur(scratch, data)) as project:
        boxes = [sample.box for sample in labelled_samples(project)]
        letters, planted = "".join(box.text for box in boxes), rng.sample(boxes, round(0.02 * len(boxes)))
        project.apply(Edit("Plant", tuple((b, replace(b, text=mistyped(b.text, letters, rng))) for b in planted)))
    api.finish(api.train(folder, api.Settings(seed=seed)))
    ranked = [line["box"] for line in api.finish(api.find_mistakes(folder, most=len(boxes))).result["lines"]]
    places, top = sorted(ranked.index(box.id) + 1 for box in planted), int(0.05 * len(boxes))
    print(f"seed {seed}: {sum(p <= top for p in places)} of {len(places)} in the top {top}; at {places}", flush=True)


def hidden_pool(scratch, data, seed):
    """A project in which 600 lines have the base's suggestions, 30 validate and the rest test."""
    with api.Project(folder := fraktur(scratch, data)) as project:
        random.Random(seed).shuffle(samples := labelled_samples(project))
        for split, part in zip(api.Split, (samples[:600], samples[600:630], samples[630:]), strict=True):
            project.apply(change_pages("Split", [each.page for each in part], split=split))
        read, pairs = Reader(load_model(installed_folder(BASE), BASE)), []
        for sample, crop in cropped(project, samples[:600]):
            found = read(crop)
            fields = {"text": found.text, "score": found.score, "doubts": found.doubts}
            pairs.append((sample.box, replace(sample.box, confirmed=False, origin=Origin.MODEL, **fields)))
        project.apply(hiding := Edit("Hide", tuple(pairs)))
    return folder, hiding


def next_lines(scratch, data, seed):
    folder, hiding = hidden_pool(scratch, data, seed)
    truths = {truth.id: truth for truth, _ in hiding.boxes}
    advised = [line["box"]["id"] for line in api.finish(api.what_next(folder, 100)).result["lines"]]
    for title, chosen in (("advised", advised), ("random", random.Random(seed + 1).sample(list(truths), 100))):
        with api.Project(folder) as project:
            project.apply(hiding + Edit("Label", tuple((truths[i], truths[i]) for i in chosen)))
        settings = api.Settings(seed=seed, steps=300, replay=0, copies=3, freeze_backbone=True)
        cer = api.finish(api.train(folder, settings)).result["verdict"]["tuned"]["cer"]
        print(
            f"seed {seed}, {title}: CER {cer:.2%} from {sum(len(truths[i].text) for i in chosen):,} characters",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for seed in sys.argv[3:]:
            {"mistakes": mistakes, "next": next_lines}[sys.argv[2]](Path(temporary), Path(sys.argv[1]), int(seed))
