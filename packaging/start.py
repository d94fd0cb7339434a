"""The program of the PyInstaller bundle. It sets up what a bundle lacks, so that the rest need not know of one."""

import os
import runpy
import site
import sys
from pathlib import Path

from inktune.files import cache_folder

site.USER_SITE = sys._MEIPASS  # where Paddle looks for its libraries
os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder("kernels")))  # the bundle itself is never written to
os.rmdir(os.environ["MPLCONFIGDIR"])  # PyInstaller's is new at each start, and a worker would leave it behind
os.environ["MPLCONFIGDIR"] = str(cache_folder("matplotlib"))
sys.executable = str(Path(sys.executable).with_stem("inktune"))  # workers need the one with a console
if sys.platform == "linux":
    # The system's programs must not load the bundle's libraries. A worker then finds them for itself.
    del os.environ["LD_LIBRARY_PATH"]
    if users_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = users_own
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

# Workers and the doctor's probes start `sys.executable` as if it were Python.
match sys.argv[1:]:
    case ["-P", "-m", module]:
        runpy.run_module(module, run_name="__main__")
    case ["-P", "-c", code]:
        exec(code, {})
    case _:
        runpy.run_module("inktune_app", run_name="__main__")
