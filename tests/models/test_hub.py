import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from inktune.errors import InktuneError
from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.models.library import obtain
from inktune.models.model import load_model, save_model

NAME = catalog.DEFAULT[Role.READER]


@pytest.fixture
def hub(tmp_path, weights, no_models, monkeypatch):
    """The folder from which a stand-in on loopback serves the default reader."""
    folder = tmp_path / "hub" / "PaddlePaddle" / f"{NAME}_onnx" / "resolve" / "main"
    save_model(load_model(weights["v6_rec"], NAME), folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "hub")) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        yield folder
        server.shutdown()


def test_a_model_is_downloaded_once_with_progress(hub):
    events = list(obtain(NAME, Role.READER))
    assert events[-1].done == events[-1].total == (hub / catalog.GRAPH_FILE).stat().st_size
    assert catalog.installed(Role.READER) == [NAME]
    assert list(obtain(NAME, Role.READER)) == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda file: file.unlink(), "HTTP 404"), (lambda file: file.write_text("<html>Log in"), "not a whole model")],
)
def test_a_failed_download_says_why_and_installs_nothing(hub, spoil, cause):
    spoil(hub / catalog.GRAPH_FILE)
    with pytest.raises(InktuneError, match=f"{cause}.*add-model"):
        list(obtain(NAME, Role.READER))
    assert list(catalog.installed_folder(NAME).parent.iterdir()) == []
