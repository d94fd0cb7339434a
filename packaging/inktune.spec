"""A one-folder bundle of the installed Inktune: `pyinstaller packaging/inktune.spec`."""

import shutil
import sys
from importlib import metadata, resources
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

HERE = Path(CONF["specpath"])
OURS = ("inktune", "inktune_app", "inktune_resources", "noto_cjk_sans_jp_regular")  # much of it is found by name

# Libraries name these in imports that Inktune never reaches. `smoke.py` shows whether that still holds.
UNUSED_PACKAGES = [
    *("baidubce", "Crypto", "hf_xet", "networkx", "pygments", "rich", "tkinter"),
    *("hypothesis", "mypy", "pip", "pytest", "_pytest"),
    *(f"modelscope.{name}" for name in ("exporters", "metrics", "models", "msdatasets", "outputs", "pipelines")),
    *(f"modelscope.{name}" for name in ("preprocessors", "trainers")),
    *(f"scipy.{name}" for name in ("cluster", "fft", "integrate", "interpolate", "linalg", "ndimage", "optimize")),
    *(f"scipy.{name}" for name in ("signal", "sparse.csgraph", "sparse.linalg", "spatial", "special", "stats")),
]
UNUSED_FILES = (
    "*openvino_intel_cpu_plugin*",
    "*opencv_videoio_ffmpeg*",
    "cv2/qt/*/*",
    "cv2/qt/*/*/*",
    "mpl-data/sample_data/*",
    "opengl32sw.dll",
    "libqgtk3.so",  # it would mix the system's GTK with the bundle's libraries
    "libstdc++.so.6",  # the system's is at least as new, and its graphics drivers need that one
    "libgcc_s.so.1",
)


def drawn_icon():
    """As a PNG file, which PyInstaller converts to each system's format."""
    reader = QImageReader(str(resources.files("inktune_resources") / "icon.svg"))
    reader.setScaledSize(QSize(1024, 1024))
    file = str(Path(CONF["workpath"], "icon.png"))
    if not reader.read().save(file):
        sys.exit(f"The icon could not be drawn: {reader.errorString()}")
    return file


def used(files):
    return [each for each in files if not any(map(Path(each[0]).match, UNUSED_FILES))]


found = Analysis(
    [str(HERE / "start.py")],
    hiddenimports=[module for package in OURS for module in collect_submodules(package)],
    binaries=collect_dynamic_libs("paddle", search_patterns=["*.dll", "*.dylib", "lib*.so.*", "lib*.so"]),
    datas=[
        *(file for package in (*OURS, "paddlex") for file in collect_data_files(package)),
        # PaddleX tells what is installed from the metadata, which also holds each library's licence.
        *copy_metadata("inktune", recursive=True),
        *copy_metadata("imagesize"),
        *copy_metadata("pyclipper"),
    ],
    excludes=UNUSED_PACKAGES,
    hooksconfig={"matplotlib": {"backends": "Agg"}},
    module_collection_mode={"inktune.training.kernels": "py"},  # numba keeps what it compiles by source file
)
if sys.platform == "linux":  # Paddle opens this one by its bare name
    found.binaries.append(("libmklml_intel.so", "paddle/libs/libmklml_intel.so", "SYMLINK"))
modules, icon = PYZ(found.pure), drawn_icon()


def program(name, console):
    return EXE(modules, found.scripts, name=name, console=console, icon=icon, exclude_binaries=True, upx=False)


programs = [program("inktune", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("inktune-window", console=False))
folder = COLLECT(*programs, used(found.binaries), used(found.datas), name="inktune", upx=False)

if sys.platform == "darwin":
    BUNDLE(folder, name="Inktune.app", icon=icon, bundle_identifier="inktune", version=metadata.version("inktune"))
if sys.platform == "linux":
    for name in ("inktune.desktop", "add-to-menu"):
        shutil.copy(HERE / name, folder.name)
