"""Uses a build as a user would, with an empty cache and no hub: `python packaging/smoke.py PROGRAM`.

PROGRAM is the `inktune` of a bundle or of a virtual environment. The checkout must be on PYTHONPATH, for the tests'
PP-OCR weights.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.weights import fetch_weights

INSIDE = Path(__file__).with_name("smoke_inside.py")
INHERITED = (
    *("DISPLAY", "XAUTHORITY", "QT_QPA_PLATFORM"),
    *("SYSTEMROOT", "COMSPEC", "USERNAME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "PROCESSOR_ARCHITECTURE"),
)


def check(program: Path, folder: Path) -> None:
    environment = {name: os.environ[name] for name in INHERITED if name in os.environ} | {
        "PATH": os.path.expandvars(r"%SYSTEMROOT%\System32") if os.name == "nt" else str(folder / "no programs"),
        "HOME": str(folder),
        "INKTUNE_CACHE": str(folder / "cache"),
        "INKTUNE_SETTINGS": str(folder / "settings.ini"),
        "HF_ENDPOINT": "http://127.0.0.1:0",  # nothing can listen on port 0
    }

    def run(*command: object, **variables: str) -> bytes:
        done = subprocess.run(list(map(str, command)), cwd=folder, env=environment | variables, stdout=subprocess.PIPE)
        if done.returncode:
            sys.exit(f"That failed with code {done.returncode}.")
        return done.stdout

    def inktune(*words: object) -> dict:
        print("$ inktune", *words, file=sys.stderr, flush=True)
        return json.loads(run(program, *words, "--json"))

    found = inktune("doctor")
    assert run(program, "--version").decode().split() == ["inktune", found["inktune"]]
    assert found["device"].startswith(("the CPU", "GPU")) and found["window"].startswith("opens on"), found

    trained = inktune("demo", demo := "演示 demo", "--headless")
    assert zipfile.is_zipfile(folder / demo / "report.xlsx")
    lines = inktune("export-model", demo, trained["run"], "tuned")["check"]
    assert lines["same_lines"]["onnxruntime"] >= 0.9 * lines["lines"] > 0, lines

    inktune("export", demo, "pdf", "--format", "pdf")
    inktune("import", "from pdf", pdf := min((folder / "pdf").glob("*.pdf")))
    assert inktune("info", "from pdf")["pages"] == 1

    for name in ("v6_rec", "v6_det"):
        inktune("add-model", fetch_weights()[name])
    assert inktune("read", pdf)[0]["boxes"]
    trained = inktune("train", demo, "--base", "PP-OCRv6_small_rec", "--no-freeze-backbone", "--steps", 2)
    model = Path(demo, "inktune-data", "runs", trained["run"], "model")
    pages = inktune("export-model", "from pdf", model, "v6")["check"]  # that project has just one page to compare
    assert min(pages["same_words"][engine] for engine in ("paddle", "onnxruntime")) > 0.5, pages

    python = shutil.which("python", path=program.parent) or program  # a bundle stands in for its Python
    run(python, "-P", "-c", INSIDE.read_text("utf-8"), INKTUNE_LANGUAGE="zh_CN")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        check(Path(sys.argv[1]).absolute(), Path(scratch))
    print("The build works.")
