"""WS-DAN on 20 species of CUB: `python -m tests.benchmarks.pictures DATA JOB ARGUMENT...`.

`half-hour` runs the cpu preset. `parts STEPS` gives each part of the method the same budget. `features PEER` holds
each backbone to timm's. `step PEER WS_DAN_CHECKOUT` times the paper preset's step beside GuYuc/WS-DAN.PyTorch's.
"""

import cv2
import numpy as np

from inktune.models import catalog
from inktune.models import graph as graphs
from inktune.models.runtime import onnx_network
from inktune.project.records import Kind, Split
from inktune.tasks.classification import network
from inktune.tasks.classification.classifier import to_input
from tests.benchmarks.networks import compare, from_peer, main, steps_of
from tests.benchmarks.tuning import imported
from tests.training.material import add_images
from tests.training.runs import obtained

PARTS = {
    "plain": {"pooling": "mean"},
    "pooling": {"views": "off"},
    "random": {"views": "random"},
    "whole": {},
}
SIDES = {"resnet18": 256, "inception_v3": 448, "dinov2_small": 518}  # timm's DINOv2 takes only the last


def birds(scratch, data):
    return imported(scratch, data / "finegrained", kind=Kind.PICTURE)


def photos(data, number):
    """One of each species."""
    folders = sorted((data / "finegrained" / "images").iterdir())[:number]
    return [(cv2.imread(str(min(folder.iterdir()))), folder.name) for folder in folders]


def half_hour(scratch, data):
    compare(birds(scratch, data), {"cpu": {}}, task="classification", preset="cpu", minutes=30, mirror=True)


def parts(scratch, data, steps):
    settings = {"task": "classification", "base": "resnet18", "side": 160, "mirror": True, "steps": int(steps)}
    compare(birds(scratch, data), PARTS, **settings)


def features(scratch, data, python):
    for name, side in SIDES.items():
        obtained(name)
        weights = network.load_file(file := catalog.backbone_file(name))
        graph = network.built(network.Layout(backbone=name, side=side), ("",), weights, ()).graph
        batch = to_input([cv2.resize(photo, (side, side)) for photo, _ in photos(data, 2)])
        np.save(scratch / "batch.npy", batch := onnx_network(graphs.section(graph, "x", "pictures"))(batch))
        from_peer(python, "features", catalog.UNTRAINED[name].repository[5:].split(".")[0], file, scratch / "batch.npy")
        ours = onnx_network(graphs.section(graph, "pictures", "features"))(batch)
        if name == "dinov2_small":  # timm gives the picture's token and then the places'
            places, whole = np.split(ours.reshape(*ours.shape[:2], -1).transpose(0, 2, 1), 2, axis=2)
            ours = np.concatenate([whole[:, :1], places], axis=1)
        single, double = np.load(scratch / "batch.npz").values()
        gaps = [abs(one - other).max() for one, other in ((ours, single), (ours, double), (single, double))]
        print("{}: {:.1e} from timm, {:.1e} from timm in 64 bits, which is {:.1e} from itself".format(name, *gaps))


def step(scratch, data, python, checkout):
    labelled = photos(data, 12)
    add_images(add_images(scratch / "few", Kind.PICTURE, labelled, Split.TRAIN), Kind.PICTURE, labelled[:1], Split.VAL)
    batch = to_input([cv2.resize(photo, (448, 448)) for photo, _ in labelled]) / 128 - 1
    np.savez(scratch / "batch.npz", batch, np.arange(len(labelled)))
    theirs = from_peer(python, "ws-dan", checkout, scratch / "batch.npz")
    losses, seconds, _ = steps_of(scratch / "few", task="classification", preset="paper", steps=6)
    print(f"Losses {losses}. {seconds:.1f} s, beside {theirs}: {theirs['seconds'] / seconds:.2f}x")


if __name__ == "__main__":
    main({"half-hour": half_hour, "parts": parts, "features": features, "step": step})
