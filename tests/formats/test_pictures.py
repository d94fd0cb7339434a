"""Pictures with classes, in the layouts that they are shared in."""

import shutil
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.io import savemat

from inktune.errors import InktuneError
from inktune.formats import matlab
from inktune.imaging.geometry import rectangle
from inktune.project.records import Kind
from tests.formats.material import bring_in, contents, scan, write


def pictures(folder, *names):
    for name in names:
        scan(folder / name, (24, 16))


def classes(project, depth=1):
    """The class and split of each picture, by the end of its path."""
    found = {}
    for page, on_page in contents(project).items():
        for box in on_page:
            assert (box.kind, box.confirmed, box.points) == (
                Kind.PICTURE,
                True,
                rectangle(0, 0, page.width, page.height),
            )
            found["/".join(page.path.split("/")[-depth:])] = box.text, page.split
    return found


def records(fields, *rows):
    return np.array([list(rows)], dtype=[(name, object) for name in fields.split()])


CARS = np.array([["Audi TT 2012", "Fiat 500"]], dtype=object)


@pytest.mark.parametrize("kind", [Kind.TEXT, Kind.PICTURE])
def test_cub_comes_in_with_its_own_classes_and_splits(source, home, kind):
    pictures(source / "images", "009.Crow/a.jpg", "011.Gull/a.jpg", "011.Gull/b.jpg")
    write(source / "images.txt", "\ufeff1 009.Crow/a.jpg\r\n2 011.Gull/a.jpg\r\n3 011.Gull/b.jpg\r\n")
    write(source / "image_class_labels.txt", "2 2\n1 1\n3 7\n")
    write(source / "classes.txt", "1 Fish Crow\n2 Gull\n")
    write(source / "train_test_split.txt", "1 1\n2 0\n3 0\n")
    write(source / "parts" / "parts.txt", "1 back\n")
    (left_out,) = bring_in(home, source, kind=kind).left_out
    assert "images.txt, line 3" in left_out
    assert classes(home, 2) == {"009.Crow/a.jpg": ("Fish Crow", "train"), "011.Gull/a.jpg": ("Gull", "test")}
    (source / "classes.txt").unlink()
    with pytest.raises(InktuneError, match=r"needs classes\.txt"):
        bring_in(home, source / "images.txt")


def test_the_public_birds_keep_their_split(public_data, home):
    bring_in(home, public_data / "finegrained")
    found = classes(home, 2)
    assert Counter(split for _, split in found.values()) == {"train": 600, "test": 292}
    assert all(path.startswith(f"{name}/") for path, (name, _) in found.items())


def test_cars_from_the_one_file(source, home):
    pictures(source, "car_ims/000001.jpg", "car_ims/000002.jpg")
    rows = records("relative_im_path class test", ("car_ims/000001.jpg", 2, 0), ("car_ims/000002.jpg", 1, 1))
    savemat(source / "cars_annos.mat", {"annotations": rows, "class_names": CARS}, do_compression=True)
    assert bring_in(home, source).left_out == []
    assert classes(home) == {"000001.jpg": ("Fiat 500", "train"), "000002.jpg": ("Audi TT 2012", "test")}


def test_cars_from_the_devkit_never_mixes_up_its_namesakes(source, home, tmp_path):
    pictures(source, "cars_train/cars_train/00001.jpg", "cars_test/00001.jpg")
    (devkit := source / "devkit").mkdir()
    savemat(devkit / "cars_meta.mat", {"class_names": CARS})
    savemat(devkit / "cars_train_annos.mat", {"annotations": records("class fname", (1, "00001.jpg"))})
    savemat(devkit / "cars_test_annos.mat", {"annotations": records("fname", ("00001.jpg",))})
    savemat(source / "cars_test_annos_withlabels.mat", {"annotations": records("class fname", (2, "00001.jpg"))})
    train = {"cars_train/00001.jpg": ("Audi TT 2012", "train")}
    assert bring_in(home, source).left_out == []
    assert classes(home, 2) == train | {"cars_test/00001.jpg": ("Fiat 500", "test")}
    shutil.rmtree(source / "cars_test")
    assert "folder cars_test" in bring_in(tmp_path / "half", source).left_out[0]
    assert classes(tmp_path / "half", 2) == train


def test_a_bad_mat_file_is_refused_by_its_cause(source, home):
    file = write(source / "cars_annos.mat", "no MATLAB file at all, though long enough for its header" * 5)
    for content, cause in ((None, "damaged"), (np.zeros(3), "not laid out"), (np.zeros(65_000_000, "u1"), "limit")):
        if content is not None:
            savemat(file, {"annotations": content}, do_compression=True)
        with pytest.raises(InktuneError, match=cause):
            bring_in(home, source)


def test_no_damage_to_an_uncompressed_mat_file_crashes_scipy(tmp_path):
    savemat(file := tmp_path / "a.mat", {"annotations": records("class fname", (1, "1.jpg")), "class_names": CARS})
    clean, refused = file.read_bytes(), 0
    assert matlab.load(file)["annotations"] == {"class": 1, "fname": "1.jpg"}
    for at, byte in product(range(128, len(clean), 8), (0, 14, 99)):  # each element's type is at one of these
        file.write_bytes(clean[:at] + bytes([byte]) + clean[at + 1 :])
        try:
            matlab.load(file)
        except InktuneError:
            refused += 1
    assert refused > 50


def test_aircraft_comes_in_by_variant_unless_another_level_is_chosen(source, home):
    data = source / "data"
    pictures(data / "images", "0001.jpg", "0002.jpg", "0003.jpg")
    write(data / "variants.txt", "Cessna 172\n")
    write(data / "images_box.txt", "0001 1 1 9 9\n")
    for part, images in {"train": ["0001"], "val": ["0002"], "trainval": ["0001", "0002"], "test": ["0003"]}.items():
        for level, name in (("variant", "Cessna 172"), ("manufacturer", "Cessna")):
            write(data / f"images_{level}_{part}.txt", "".join(f"{image} {name}\n" for image in images))
    splits = {"0001.jpg": "train", "0002.jpg": "val", "0003.jpg": "test"}
    assert bring_in(home, source).left_out == []
    assert classes(home) == {image: ("Cessna 172", split) for image, split in splits.items()}
    bring_in(home, *data.glob("images_manufacturer_*"))
    assert classes(home) == {image: ("Cessna", split) for image, split in splits.items()}


FOLDERS = [
    {"red seal/a.png": ("red seal", "train"), "test/b.png": ("test", "train"), "c.png": None},
    {"train/bus/a.png": ("bus", "train"), "val/bus/b.png": ("bus", "val"), "val/train/c.png": ("train", "val")},
    {"cat/train/a.png": ("cat", "train"), "cat/test/images/b.png": ("cat", "test")},
    {"set/train/cat/a.png": ("cat", "train"), "set/test/b.png": None, "set/cover.png": None},
    {"a.png": None, "images/b.png": None},
]


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize("layout", FOLDERS)
def test_folders_name_classes_and_splits(source, home, layout, zipped):
    pictures(source, *layout)
    chosen = Path(shutil.make_archive(source, "zip", source.parent, source.name)) if zipped else source
    outcome = bring_in(home, chosen, kind=Kind.PICTURE)
    assert classes(home) == {Path(path).name: found for path, found in layout.items() if found}
    assert ("No class was found" in outcome.notes) == (None in layout.values())


def test_folders_are_no_classes_unless_pictures_are_asked_for(source, home):
    pictures(source, "cat/a.png", "dog/b.png")
    assert bring_in(home, source).result["boxes"] == 0
    assert [bring_in(home, source, kind=Kind.PICTURE).result["boxes"] for _ in range(2)] == [2, 0]


def test_every_page_of_a_document_gets_its_class_and_one_split(source, home):
    (source / "invoice").mkdir(parents=True)
    Image.new("L", (30, 40)).save(source / "invoice/a.tif", save_all=True, append_images=[Image.new("L", (20, 50))])
    bring_in(home, source, kind=Kind.PICTURE)
    assert [(box.text, box.points[2]) for (box,) in contents(home).values()] == [
        ("invoice", (30, 40)),
        ("invoice", (20, 50)),
    ]
    (group,) = {page.group for page in contents(home)}
    assert group


def test_a_list_wins_over_folders_and_may_have_spaces(source, home):
    pictures(source / "images", "one/a 1.jpg", "two/a 1.jpg", "two/unlisted.jpg")
    write(source / "val.txt", "one/a 1.jpg red seal\ntwo/a 1.jpg\t7\n")
    assert bring_in(home, source, kind=Kind.PICTURE).left_out == []
    assert classes(home, 2) == {"one/a 1.jpg": ("red seal", "val"), "two/a 1.jpg": ("7", "val")}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("label.txt", "1 tiger lily\n0 rose\n"),
        ("flowers_label_list.txt", "0\trose\n1\ttiger lily"),
        ("classes.txt", "rose\ntiger lily\n"),
    ],
)
def test_numbered_classes_get_the_names_beside_them(source, home, name, content):
    pictures(source / "jpg", "0.jpg", "1.jpg")
    write(source / "train_list.txt", "jpg/0.jpg 1\n")
    write(source / "val_list.txt", "jpg/1.jpg 0\n")
    write(source / name, content)
    assert bring_in(home, source, kind=Kind.PICTURE).left_out == []
    assert classes(home) == {"0.jpg": ("tiger lily", "train"), "1.jpg": ("rose", "val")}


def test_a_list_that_counts_from_1_does_not_shift_its_names(source, home):
    pictures(source, "a.jpg", "b.jpg")
    write(source / "train.txt", "a.jpg 1\nb.jpg 2\n")
    write(source / "classes.txt", "rose\nlily\n")
    assert "counted from 0" in bring_in(home, source, kind=Kind.PICTURE).left_out[0]
    assert classes(home) == {}


def test_two_lists_that_disagree_are_reported(source, home):
    pictures(source, "a.jpg")
    write(source / "one.txt", "a.jpg rose\n")
    write(source / "two.txt", "a.jpg lily\n")
    assert "already has a label" in bring_in(home, source, kind=Kind.PICTURE).left_out[0]
