import re
import shutil
from contextlib import closing

import cv2
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from inktune import api
from inktune.events import Note
from inktune.models import catalog
from inktune.models.runtime import onnx_network
from inktune.project.records import Kind, Split
from inktune.tasks.classification.lesson import centre_shift
from inktune.tasks.classification.views import training_views
from tests.models.stand_in_hub import serving
from tests.training.material import STAMPS, add_images, stamp, stamp_project
from tests.training.runs import obtained


@pytest.fixture(scope="module")
def settings(backbone_file):
    return api.Settings(task="classification", base=str(backbone_file), side=96)


@pytest.fixture(scope="module")
def trained(settings, tmp_path_factory):
    folder = stamp_project(tmp_path_factory.mktemp("stamps"))
    api.finish(api.train(folder, settings.filled({"steps": 24, "learning_rate": 3e-4}), "stamps"))
    return folder


def test_new_stamps_get_their_classes_also_from_the_code_in_an_exports_readme(trained, tmp_path, monkeypatch, capsys):
    api.finish(api.export_model(trained, "stamps", out := tmp_path / "out"))
    monkeypatch.chdir(out)
    code = re.search(r"```python\n(.*?)```", (out / "README.md").read_text("utf-8"), re.DOTALL)[1]
    for name in STAMPS:
        cv2.imwrite(str(file := out / "picture.png"), stamp(name, np.random.default_rng(9)))
        exec(code, {})
        assert api.finish(api.classify([file], str(out))).result[0]["text"] == capsys.readouterr().out.strip() == name


def test_every_picture_of_a_repeated_class_pulls_on_its_centre():
    centres, vectors = np.array([[0.0, 2], [0, 0], [3, 0]]), np.array([[1.0, 0], [0.6, 0.8], [0, 1]])
    expected = 0.05 * np.array([[1 + 0.6, -1 - 0.2], [0, 1], [0, 0]])
    np.testing.assert_allclose(centre_shift(centres, vectors, np.array([0, 0, 1])), expected)


def test_a_crop_enlarges_what_its_map_points_at_and_a_drop_hides_it():
    pictures, maps = np.ones((2, 3, 96, 96), np.float32), np.zeros((2, 1, 6, 6), np.float32)
    pictures[..., :48, :48], maps[0, 0, 1, 1] = 5, 1  # the second map is empty
    levels = np.full((2, 1, 1, 1), 0.5, np.float32)
    cropped, whole, dropped, kept = onnx_network(training_views(96))(pictures, maps, maps, levels, levels)

    assert cropped == pytest.approx(5)
    assert (dropped[:, 24, 24] == 0).all() and (dropped[:, 40:] == pictures[0, :, 40:]).all()
    np.testing.assert_allclose([whole, kept], pictures[[1, 1]], atol=1e-4)


@pytest.mark.parametrize("method", [{"pooling": "mean"}, {"views": "random", "freeze_backbone": False, "stages": 99}])
def test_the_plainer_methods_train_too(trained, settings, method):
    job = api.train(trained, settings.filled({"steps": 1, "batch_size": 2, **method}))
    assert api.finish(job).result["verdict"]["tuned"]["top5"] == 1


@pytest.mark.usefixtures("no_models")
@pytest.mark.parametrize("job", [api.check, api.train])
def test_one_class_only_is_refused_by_name_before_any_download(tmp_path, job):
    with pytest.raises(api.InktuneError, match="has the class “paid”, so there is nothing to tell apart"):
        api.finish(job(stamp_project(tmp_path, ["paid"]), api.Settings(task="classification")))


def test_a_class_with_one_picture_is_named(tmp_path, settings):
    add_images(stamp_project(tmp_path), Kind.PICTURE, [(stamp("rare", np.random.default_rng(0)), "rare")], Split.TRAIN)
    with closing(api.train(tmp_path, settings.filled({"steps": 1}))) as job:
        assert Note("1 class with one picture cannot be both learnt and checked: rare") in job


@pytest.mark.usefixtures("no_models")
def test_a_backbone_comes_from_the_hub_by_name(tmp_path, backbone_file, monkeypatch):
    (folder := tmp_path / catalog.UNTRAINED["resnet18"].repository / "resolve" / "main").mkdir(parents=True)
    shutil.copy(backbone_file, folder / "model.safetensors")
    with serving(tmp_path) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.address)
        assert obtained("resnet18").layout["backbone"] == "resnet18"
        with pytest.raises(api.InktuneError, match=r"HTTP 404.*get model.safetensors of timm/inception_v3"):
            obtained("inception_v3")


def test_weights_of_another_network_are_refused(tmp_path, backbone_file):
    deeper = load_file(backbone_file) | {"layer1.2.conv1.weight": np.zeros((64, 64, 3, 3), np.float32)}
    save_file(deeper, file := tmp_path / "resnet34.safetensors")
    with pytest.raises(api.InktuneError, match="holds the weights of none of these"):
        obtained(str(file))
