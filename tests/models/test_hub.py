import pytest

from inktune import api
from inktune.errors import InktuneError
from inktune.models import catalog
from inktune.models.catalog import Role
from inktune.models.library import obtain
from inktune.models.model import load_model, save_model
from inktune.training.to_paddle import save_as_paddle
from tests.models.stand_in_hub import serving

NAME = catalog.DEFAULT[Role.READER]


@pytest.fixture
def hub(tmp_path, weights, no_models, monkeypatch):
    """It stands in for Hugging Face, and has the default reader."""
    monkeypatch.setenv("INKTUNE_SETTINGS", str(tmp_path / "settings.ini"))
    with serving(tmp_path / "hub") as hub:
        hub.graph = hub.root / "PaddlePaddle" / f"{NAME}_onnx" / "resolve" / "main" / catalog.GRAPH_FILE
        save_model(load_model(weights["v6_rec"], NAME), hub.graph.parent)
        monkeypatch.setenv("HF_ENDPOINT", hub.address)
        yield hub


def test_a_model_is_downloaded_once_with_progress(hub):
    events = list(obtain(NAME, Role.READER))
    assert events[-1].done == events[-1].total == hub.graph.stat().st_size
    assert catalog.installed(Role.READER) == [NAME]
    assert list(obtain(NAME, Role.READER)) == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "HTTP 404"),
        (lambda file: file.write_text("<html>Log in"), "not a whole model"),
        (lambda file: file.write_bytes(file.read_bytes()[:5_000_000]), "not a whole model"),
    ],
)
def test_a_failed_download_says_why_offers_other_ways_and_installs_nothing(hub, spoil, cause):
    spoil(hub.graph)
    with pytest.raises(InktuneError, match=f"{cause}.*ModelScope.*add-model"):
        list(obtain(NAME, Role.READER))
    assert list(catalog.installed_folder(NAME).parent.iterdir()) == []


@pytest.mark.parametrize("file_changes", [False, True])
def test_a_download_that_broke_off_goes_on_unless_the_file_has_changed(hub, file_changes):
    hub.cut_at = 15_000_000
    with pytest.raises(InktuneError, match="broke off"):
        api.finish(api.download_model(NAME))
    assert catalog.installed(Role.READER) == []

    hub.cut_at, model = None, load_model(hub.graph.parent, NAME)
    if file_changes:
        model.graph.graph.name = "another version"
        save_model(model, hub.graph.parent)
    api.finish(api.download_model(NAME))
    assert (hub.sent[catalog.GRAPH_FILE] > 15_000_000) == file_changes
    assert load_model(catalog.installed_folder(NAME), NAME).graph == model.graph


def test_only_the_chosen_source_is_asked_and_v4_comes_in_paddles_format(hub, weights, tmp_path, monkeypatch):
    name = "PP-OCRv4_mobile_det"
    with serving(tmp_path / "scope") as scope:
        folder = scope.root / "models" / "PaddlePaddle" / name / "resolve" / "master"
        save_model(model := load_model(weights["v4_det"], name), folder)
        save_as_paddle(model.graph, folder)
        monkeypatch.setenv("MODELSCOPE_ENDPOINT", scope.address)
        api.finish(api.list_models(source="modelscope"))
        api.finish(api.download_model(name))

    assert set(scope.sent) == {catalog.CONFIG_FILE, *catalog.PADDLE_FILES} and not hub.sent
    assert api.finish(api.list_models()).result["models"][0]["name"] == name
    assert not any(each["bytes_on_disk"] for each in api.finish(api.list_models(remove=name)).result["models"])
