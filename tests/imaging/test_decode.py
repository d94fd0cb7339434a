import struct
import subprocess
import sys
import zlib

import numpy as np
import pikepdf
import pytest
from PIL import Image

from inktune.imaging.decode import decode, probe
from inktune.imaging.frame import UnreadableScan

NOISE = np.random.default_rng(0).integers(0, 256, (90, 120, 3), np.uint8)
OPEN_IN_A_WINDOW = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (int(sys.argv[2]) << 20,) * 2)
from pathlib import Path
from PySide6.QtWidgets import QApplication
from inktune_app.shell.window import MainWindow
application, window = QApplication([]), MainWindow()
window.session.message.connect(lambda text, _, details: print(text, *details))
window.show()
window.open_folder(Path(sys.argv[1]))
place = window.workspaces["Label"].place
while window.session.jobs or (place.page and not (place.scan or place.problem)):
    application.processEvents()
window.repaint()
print(place.scan.pixels.shape if place.scan else place.problem)
window.close()
"""


def white_png(file, width, height):
    """One bit a pixel, written row by row."""

    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    rows = zlib.compress((b"\0" + b"\xff" * -(-width // 8)) * height)
    header = struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    file.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b""))


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
@pytest.mark.parametrize(
    ("height", "megabytes", "expected"), [(15_900, 400, "limit of 250 megapixels"), (15_700, 1600, "(15700, 15800)")]
)
def test_the_window_refuses_an_image_past_the_limit_and_opens_one_below(tmp_path, height, megabytes, expected):
    white_png(tmp_path / "huge.png", 15_800, height)
    command = [sys.executable, "-c", OPEN_IN_A_WINDOW, tmp_path, str(megabytes)]
    assert expected in subprocess.run(command, capture_output=True, text=True, timeout=120).stdout


@pytest.mark.parametrize("mode", ["L", "RGB", "CMYK"])
def test_a_jpeg_has_the_pixels_that_pillow_gives(tmp_path, mode):
    Image.fromarray(NOISE).convert(mode).save(file := tmp_path / "a.jpg")
    with Image.open(file) as image:
        expected = np.asarray(image) if mode == "L" else np.asarray(image.convert("RGB"))[..., ::-1]
    assert np.array_equal(decode(file), expected)


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "bmp", "pdf"])
@pytest.mark.parametrize("share", [0, 0.1, 0.6])
def test_a_file_that_was_cut_off_is_named(tmp_path, suffix, share):
    Image.fromarray(NOISE).save(file := tmp_path / f"cut.{suffix}")
    file.write_bytes(file.read_bytes()[: int(file.stat().st_size * share)])
    with pytest.raises(UnreadableScan, match=file.name):
        decode(file)


@pytest.mark.parametrize("dpi", [96, 150, 300, 437])
def test_a_pdf_page_is_read_at_its_scans_own_resolution(tmp_path, dpi):
    scan = Image.fromarray(NOISE[..., 0] > 127)
    scan.save(file := tmp_path / "a.pdf", resolution=dpi, save_all=True, append_images=[scan.resize((240, 90))])
    first, second = probe(file)

    assert [(first.width, first.height), (second.width, second.height)] == [(120, 90), (240, 90)]
    assert first.dpi == pytest.approx(dpi, rel=1e-3)
    assert np.array_equal(decode(file, 0, first.dpi)[..., 0] > 127, np.asarray(scan))


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_turned_and_trimmed_pdf_page_shows_as_in_a_viewer(tmp_path, quarters):
    scan = NOISE[..., 0] > 127
    Image.fromarray(scan).save(tmp_path / "plain.pdf", resolution=144)
    with pikepdf.open(tmp_path / "plain.pdf") as document:
        document.pages[0].Rotate, document.pages[0].CropBox = 90 * quarters, [5, 0, 60, 40]
        document.save(tmp_path / "a.pdf")
    assert np.array_equal(decode(tmp_path / "a.pdf")[..., 0] > 127, np.rot90(scan[10:, 10:], -quarters))


def test_an_encrypted_pdf_is_named(tmp_path):
    with pikepdf.new() as document:
        document.add_blank_page()
        document.save(tmp_path / "secret.pdf", encryption=pikepdf.Encryption(user="a", owner="b"))
    with pytest.raises(UnreadableScan, match=r"secret\.pdf is encrypted"):
        probe(tmp_path / "secret.pdf")


def test_a_folder_is_not_taken_for_a_damaged_scan(tmp_path):
    with pytest.raises(UnreadableScan, match="is a folder"):
        probe(tmp_path)
