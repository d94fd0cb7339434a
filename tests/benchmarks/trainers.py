"""Lines a second beside PaddleOCR's own trainer: `python -m tests.benchmarks.trainers PYTHON PADDLEOCR_CHECKOUT`.

Both train PP-OCRv4 mobile on the same 48x320 crops, with labels of at most 25 characters, at batch 16, with every
core allowed and without replay or augmentation. The peer's figure is the best of its own reports, with one thread
or with all. Ours counts the time between reports of training; frozen, that includes caching the features.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import cv2
import numpy as np
import yaml

from inktune import api
from inktune.imaging.crop import resize
from inktune.imaging.synthesise import GeneralText
from inktune.models.model import load_model
from inktune.parallel import core_count
from tests.benchmarks.tuning import training_seconds
from tests.weights import fetch_weights

LINES, BATCH, PEER_STEPS = 320, 16, 3


def write_lines(folder, alphabet):
    text, random, rows = GeneralText(alphabet), np.random.default_rng(0), []
    while len(rows) < LINES + 8:
        picture, label = text.picture(48, random)
        if len(label) <= 25 and set(label) <= {*alphabet, " "}:
            cv2.imwrite(str(folder / f"{len(rows)}.png"), resize(picture, 320, 48))
            rows.append(f"{len(rows)}.png\t{label}\n")
    for name, part in (("train.txt", rows[:LINES]), ("val.txt", rows[LINES:])):
        (folder / name).write_text("".join(part), "utf-8")


def peer_config(scratch):
    """Its v4 mobile recipe, with two more places in a label for the guide's start and end marks."""
    neck = {"name": "svtr", "dims": 120, "depth": 2, "hidden_dims": 120, "kernel_size": [1, 3], "use_guide": True}
    heads = [
        {"CTCHead": {"Neck": neck, "Head": {"fc_decay": 1e-5}}},
        {"NRTRHead": {"nrtr_dim": 384, "max_text_length": 27}},
    ]
    steps = [
        {"DecodeImage": {"img_mode": "BGR", "channel_first": False}},
        {"MultiLabelEncode": {"gtc_encode": "NRTRLabelEncode"}},
        {"RecResizeImg": {"image_shape": [3, 48, 320]}},
        {"KeepKeys": {"keep_keys": ["image", "label_ctc", "label_gtc", "length", "valid_ratio"]}},
    ]
    data = {"name": "SimpleDataSet", "data_dir": str(scratch), "transforms": steps}
    loader = {"shuffle": True, "batch_size_per_card": BATCH, "drop_last": False, "num_workers": 0}
    return {
        "Global": {
            "use_gpu": False,
            "epoch_num": 1,
            "log_smooth_window": 1,
            "print_batch_step": 1,
            "distributed": False,
            "save_model_dir": str(scratch / "peer"),
            "save_epoch_step": 9,
            "eval_batch_step": [0, 9999],
            "character_dict_path": str(scratch / "keys"),
            "max_text_length": 27,
            "use_space_char": True,
        },
        "Optimizer": {"name": "Adam", "lr": {"name": "Cosine", "learning_rate": 5e-4}},
        "Architecture": {
            "model_type": "rec",
            "algorithm": "SVTR_LCNet",
            "Transform": None,
            "Backbone": {"name": "PPLCNetV3", "scale": 0.95},
            "Head": {"name": "MultiHead", "head_list": heads},
        },
        "Loss": {"name": "MultiLoss", "loss_config_list": [{"CTCLoss": None}, {"NRTRLoss": None}]},
        "PostProcess": {"name": "CTCLabelDecode"},
        "Metric": {"name": "RecMetric", "main_indicator": "acc"},
        "Train": {"dataset": {**data, "label_file_list": [str(scratch / "train.txt")]}, "loader": loader},
        "Eval": {"dataset": {**data, "label_file_list": [str(scratch / "val.txt")]}, "loader": loader},
    }


def peer_speed(scratch, python, checkout, threads):
    (scratch / "peer.yml").write_text(yaml.dump(peer_config(scratch)))
    names = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "FLAGS_paddle_num_threads")
    environment = os.environ | dict.fromkeys(names, str(threads))
    command, speeds, log = [python, "tools/train.py", "-c", scratch / "peer.yml"], [], []
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=checkout, env=environment, **options) as peer:
        for line in peer.stdout:
            log.append(line)
            speeds += map(float, re.findall(r"ips: ([\d.]+)", line))
            if len(speeds) >= PEER_STEPS:
                peer.kill()
    assert speeds, "".join(log)
    return max(speeds)


def our_speed(project, base, **settings):
    plain = api.Settings(base=str(base), batch_size=BATCH, replay=0, wear=0, distort=0, copies=0, **settings)
    return LINES * settings["epochs"] / training_seconds(api.train(project, plain), BATCH)


def main(scratch, python, checkout):
    base = fetch_weights()["v4_rec"]
    alphabet = load_model(base, "").alphabet
    write_lines(scratch, alphabet)
    (scratch / "keys").write_text("".join(f"{each}\n" for each in alphabet), "utf-8")
    api.finish(api.import_sources(project := scratch / "project", [scratch / "train.txt", scratch / "val.txt"]))
    theirs = {threads: peer_speed(scratch, python, checkout, threads) for threads in {1, core_count()}}
    print(f"PaddleOCR, by threads: {theirs} lines a second", flush=True)
    for title, settings in (
        ("Frozen, five epochs", {"freeze_backbone": True, "epochs": 5}),
        ("Unfrozen, every stage", {"stages": 99, "epochs": 1}),
        ("Unfrozen, with the guide as the peer has", {"stages": 99, "epochs": 1, "guide": "alone"}),
    ):
        speed = our_speed(project, base, **settings)
        print(f"{title}: {speed:.1f} lines a second, {speed / max(theirs.values()):.1f}x", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), *sys.argv[1:])
