import os
import subprocess
import sys

from tests.pages import LINES, print_page

READ = "from inktune import api; print(api.finish(api.read(['page.png'], 'mser', 'starter')).summary)"


def test_reading_leaves_none_of_the_traces_of_onnx_runtimes_telemetry(tmp_path):
    """Its uploader stores an identifier and a queue in the user's folders before it connects."""
    print_page(tmp_path / "page.png")
    (home := tmp_path / "home").mkdir()
    kept = {name: value for name, value in os.environ.items() if name.startswith(("INKTUNE_", "PYTHON", "SYSTEMROOT"))}
    environment = kept | dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), str(home))
    read = subprocess.run([sys.executable, "-c", READ], cwd=tmp_path, env=environment, capture_output=True, text=True)

    assert read.stdout.splitlines() == list(LINES)
    assert not list(home.rglob("*onnxruntime*"))
