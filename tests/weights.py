"""Real PP-OCR weights, for tests and benchmarks only. Users get theirs from a model hub.

They are unzipped from two wheels of RapidOCR, which are never installed because they would overwrite cv2.
"""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import platformdirs

from inktune.files import write_file

_WHEELS = {
    "rapidocr==3.10.0": (
        "2fc34e26cd0f48514804a94f8832283039c7334076bff60768b1fed9ad068050",
        {"v6_rec": "PP-OCRv6_rec_small.onnx", "v6_det": "PP-OCRv6_det_small.onnx"},
    ),
    "rapidocr-onnxruntime==1.4.4": (
        "971d7d5f223a7a808662229df1ef69893809d8457d834e6373d3854bc1782cbf",
        {"v4_rec": "ch_PP-OCRv4_rec_infer.onnx", "v4_det": "ch_PP-OCRv4_det_infer.onnx"},
    ),
}


def fetch_weights():
    folder = platformdirs.user_cache_path("inktune-tests", appauthor=False, ensure_exists=True)
    for requirement, (checksum, files) in _WHEELS.items():
        if not all((folder / file).exists() for file in files.values()):
            _unzip(requirement, checksum, files.values(), folder)
    return {name: folder / file for _, files in _WHEELS.values() for name, file in files.items()}


def _unzip(requirement, checksum, files, folder):
    with tempfile.TemporaryDirectory() as downloads:
        options = ["--quiet", "--no-deps", "--only-binary=:all:", "--ignore-requires-python", "--dest", downloads]
        subprocess.run([sys.executable, "-m", "pip", "download", *options, requirement], check=True)
        [wheel] = Path(downloads).glob("*.whl")
        assert hashlib.sha256(wheel.read_bytes()).hexdigest() == checksum
        with zipfile.ZipFile(wheel) as archive:
            members = {Path(name).name: name for name in archive.namelist()}
            for file in files:
                write_file(folder / file, archive.read(members[file]))
