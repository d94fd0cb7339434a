"""The PyTorch side of `formulas` and `pictures`. It runs in the peer's environment, and prints one JSON value."""

import json
import os
import sys
import time
from pathlib import Path
from unittest.mock import MagicMock

import numpy as np
import torch

STEPS = 3
torch.set_num_threads(len(os.sched_getaffinity(0)))
# These are imported, but not used.
UNUSED = ("", ".transforms", ".transforms.functional", ".ops", ".ops.misc", ".datasets")
sys.modules |= dict.fromkeys(["thop", *(f"torchvision{each}" for each in UNUSED)], MagicMock())


def timed(network, optimiser, loss):
    seconds = []
    for _ in range(STEPS):
        started = time.perf_counter()
        optimiser.zero_grad()
        loss().backward()
        optimiser.step()
        seconds.append(time.perf_counter() - started)
    return {"seconds": min(seconds), "parameters": sum(each.numel() for each in network.parameters())}


def can(checkout, batch):
    sys.path.insert(0, checkout)
    import yaml
    from models.can import CAN

    options = yaml.safe_load(Path(checkout, "config.yaml").read_text("utf-8"))
    network = CAN(options | {"device": torch.device("cpu"), "word_num": 111})
    given = [torch.from_numpy(each) for each in np.load(batch).values()]
    optimiser = torch.optim.Adadelta(network.parameters(), lr=1, eps=1e-6, weight_decay=1e-4)
    return timed(network, optimiser, lambda: sum(network(*given)[2:]))


def ws_dan(checkout, batch):
    sys.path.insert(0, checkout)
    from models import WSDAN
    from utils import batch_augment

    network, (pictures, labels) = WSDAN(20), map(torch.from_numpy, np.load(batch).values())

    def loss():
        logits, vectors, maps = network(pictures)
        with torch.no_grad():
            views = [
                batch_augment(pictures, maps[:, :1], "crop", (0.4, 0.6)),
                batch_augment(pictures, maps[:, 1:], "drop", (0.2, 0.5)),
            ]
        answers = [logits, *(network(each)[0] for each in views)]
        return sum(torch.nn.functional.cross_entropy(each, labels) for each in answers) / 3 + vectors.square().mean()

    return timed(network, torch.optim.SGD(network.parameters(), lr=1e-3, momentum=0.9, weight_decay=1e-5), loss)


def features(name, weights, batch):
    """Writes them beside `batch`, in single and in double precision."""
    import timm
    from safetensors.torch import load_file

    pictures = torch.from_numpy(np.load(batch))
    network = timm.create_model(name).eval()
    network.load_state_dict(load_file(weights), strict=name != "inception_v3")  # which has a second head
    forward = network.forward_preaux if name == "inception_v3" else network.forward_features
    with torch.no_grad():
        single = forward(pictures).numpy()
        network.double()
        np.savez(Path(batch).with_suffix(".npz"), single=single, double=forward(pictures.double()).numpy())


print(json.dumps({"can": can, "ws-dan": ws_dan, "features": features}[sys.argv[1]](*sys.argv[2:])))
