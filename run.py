"""Sets Inktune up in `.venv`, and runs it.

python run.py          opens the window
python run.py test     runs the tests
python run.py ARGS     runs `inktune ARGS`
python run.py --gpu    installs Paddle's build for NVIDIA cards without asking, and keeps it; ARGS may follow
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
VERSIONS = ("3.13", "3.12", "3.11")  # those that Paddle has wheels for
PYTEST = ("-m", "pytest", "--numprocesses=2", "--dist=loadfile")  # a file's tests share their trained models

PADDLES = ("paddlepaddle", "paddlepaddle-gpu")
GPU_INDEX = "https://www.paddlepaddle.org.cn/packages/stable/{cuda}/"
OLDEST_DRIVER_FOR_CUDA_12 = (550, 54, 14)

# Each Linux library, with its package for apt, dnf and pacman.
INSTALLERS = ("apt-get install", "dnf install", "pacman -S")
FOR_EVERYTHING = {
    "libGL.so.1": ("libgl1", "mesa-libGL", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libgomp.so.1": ("libgomp1", "libgomp", "gcc-libs"),
}
FOR_QT = {
    "libEGL.so.1": ("libegl1", "mesa-libEGL", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
FOR_X11 = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)  # standard output is for the command's own result


def output_of(*command: str) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True)
    except OSError:
        return ""
    return done.stdout.strip() if done.returncode == 0 else ""


def suits_paddle(python: str) -> bool:
    probe = "import sys; sys.stdout.write('%d.%d %s' % (sys.version_info[0], sys.version_info[1], sys.maxsize > 2**32))"
    return output_of(python, "-c", probe) in [f"{version} True" for version in VERSIONS]


def pythons() -> Iterator[str]:
    yield sys.executable
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for version in VERSIONS:
        yield f"python{version}"
        yield output_of("py", f"-{version}", "-c", "import sys; print(sys.executable)")
        yield from map(str, pyenv.glob(f"versions/{version}.*/bin/python"))
    if shutil.which("uv"):
        say(f"Fetching Python {VERSIONS[0]} with uv.")
        output_of("uv", "python", "install", VERSIONS[0])
        yield output_of("uv", "python", "find", VERSIONS[0])


def create_environment() -> None:
    python = next((each for each in pythons() if each and suits_paddle(each)), None)
    if python is None:
        sys.exit(
            f"Paddle needs a 64-bit Python {VERSIONS[-1]} to {VERSIONS[0]}, and none was found. Install Python "
            f"{VERSIONS[0]} from https://www.python.org/downloads/ or your package manager, and run this again."
        )
    say(f"Creating {VENV}.")
    if subprocess.call([python, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(
            f"{VENV} could not be created. Check that its folder is writable. On Debian and Ubuntu, also run: "
            "sudo apt-get install python3-venv"
        )


def pip(*arguments: str) -> bool:
    command = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet", *arguments]
    return not subprocess.call(command, cwd=ROOT, stdout=sys.stderr)


def make_paths_relative() -> None:
    """Python 3.11 reads these in the system's code page, so on Windows a folder named in Chinese would stop it."""
    for file in (*VENV.glob("Lib/site-packages/*inktune.pth"), *VENV.glob("lib/*/site-packages/*inktune.pth")):
        folders = [os.path.relpath(file.parent / line, file.parent) for line in file.read_text("utf-8").splitlines()]
        file.write_text("\n".join(folders), "utf-8")


def install(for_tests: bool) -> bool:
    """Returns whether anything had to be done."""
    # An editable install holds its folder's path, so a moved checkout counts as a change.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / ("installed-for-tests" if for_tests else "installed")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return False
    if not suits_paddle(str(PYTHON)):
        create_environment()
    say("Installing Inktune and its libraries. The first time, this downloads about 600 MB.")
    if not pip("install", "--editable", ".[dev]" if for_tests else "."):
        sys.exit("The installation failed; pip says why above. Check the network and the free disk space, and retry.")
    make_paths_relative()
    for each in {stamp, VENV / "installed"}:
        each.write_text(wanted)
    return True


def nvidia_driver() -> tuple[int, ...]:
    """Empty without a card."""
    found = output_of("nvidia-smi", "--query-gpu=driver_version", "--format=csv,noheader").partition("\n")[0]
    return tuple(int(part) for part in found.split(".") if part.isdigit())


def settle_gpu(told_to: bool, reinstalled: bool) -> None:
    """Asks once. Installing the project brings the CPU build back, so after that the swap is made again."""
    answer = VENV / "use-gpu"
    before = answer.read_text() if answer.exists() else ""
    if not (told_to or not before or (before == "yes" and reinstalled)):
        return
    driver = nvidia_driver()
    if told_to and not driver:
        sys.exit("nvidia-smi finds no NVIDIA card. Install its driver and run this again, or leave out --gpu.")
    if not (told_to or before):
        if not (driver and sys.stdin.isatty()):
            return
        say("There is an NVIDIA card. Install Paddle's build for it (about 3 GB), to train much faster? [Y/n]")
        if input().strip().lower().startswith("n"):
            answer.write_text("no")
            say("Training will use the CPU. `python run.py --gpu` changes that.")
            return
    answer.write_text("yes" if swap_paddle(driver) else "no")


def swap_paddle(driver: tuple[int, ...]) -> bool:
    """The two builds share their files, so both go before one comes."""
    probe = "from importlib.metadata import version; print(version('{}'))"
    version = next(filter(None, (output_of(str(PYTHON), "-c", probe.format(each)) for each in PADDLES)))
    index = GPU_INDEX.format(cuda="cu126" if driver >= OLDEST_DRIVER_FOR_CUDA_12 else "cu118")
    say(f"Installing paddlepaddle-gpu {version} from {index}")
    pip("uninstall", "--yes", *PADDLES)
    if pip("install", f"paddlepaddle-gpu=={version}", "--index-url", index):
        return True
    say("That failed, so training will use the CPU. `python run.py --gpu` tries again.")
    if not pip("install", f"paddlepaddle=={version}"):
        for stamp in VENV.glob("installed*"):
            stamp.unlink()
        sys.exit("Paddle could not be installed. Check the network and the free disk space, and retry.")
    return False


def is_missing(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return True
    return False


def check_libraries(arguments: list[str]) -> None:
    opens_window = not arguments or arguments[0] in ("open", "demo") or Path(arguments[0]).exists()
    opens_window = opens_window and "--headless" not in arguments
    on_x11 = (
        os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY") and not os.environ.get("QT_QPA_PLATFORM")
    )
    needed = {
        **FOR_EVERYTHING,
        **(FOR_QT if opens_window or arguments[0] == "test" else {}),
        **(FOR_X11 if opens_window and on_x11 else {}),
    }
    missing = [library for library in needed if is_missing(library)]
    if missing:
        system = next((i for i, each in enumerate(INSTALLERS) if shutil.which(each.split()[0])), 0)
        packages = " ".join(sorted({needed[library][system] for library in missing}))
        sys.exit(
            f"These system libraries are missing: {', '.join(missing)}. Install them, and run this again:\n"
            f"  sudo {INSTALLERS[system]} {packages}"
        )


def main(arguments: list[str]) -> int:
    gpu = arguments[:1] == ["--gpu"]
    arguments = arguments[gpu:]
    testing = arguments[:1] == ["test"]
    if sys.platform == "linux":
        check_libraries(arguments)
    settle_gpu(gpu, install(testing))
    if testing:
        os.chdir(ROOT)
    command = [str(PYTHON), *PYTEST, *arguments[1:]] if testing else [str(PROGRAMS / "inktune"), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)  # so that signals reach it
    with subprocess.Popen(command) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:  # the command heard it too, and decides what it means
                pass


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
