"""Files made to do harm are refused by name, by a process whose memory is capped."""

import json
import subprocess
import sys
import zipfile

import pytest

from tests.formats import samples
from tests.formats.material import scan, texts, write

CAPPED = """
import resource, sys
from inktune.formats import importing, sheet
from inktune_app.cli.main import main
in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 400_000_000,) * 2)
sys.exit(main(sys.argv[1:]))
"""
LAUGHS = "".join(f'<!ENTITY e{i} "{f"&e{i - 1};" * 10 if i else "ha"}">' for i in range(10))
PAGE = '<!DOCTYPE PcGts [{}]><PcGts><Page imageFilename="a.png"><TextRegion>&e9;</TextRegion></Page></PcGts>'
BOX = '{"transcription": "x", "points": [[0, 0], [9, 0], [9, 9]]}'


def zipped(file, name, megabytes=0):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive, archive.open(name, "w") as member:
        for _ in range(megabytes):
            member.write(bytes(1_000_000))
    return file


def without_its_start(file):
    return write(file, file.read_bytes()[10:])


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is Linux's")
def test_each_is_refused_by_name_and_the_rest_comes_in(source, home, tmp_path):
    secret = write(tmp_path / "secret.txt", "the secret")
    samples.ppocrlabel(source / "good", ["good"])
    scan(source / "a.png")
    causes = {
        write(source / "laughs.xml", PAGE.format(LAUGHS)): "entit",
        write(source / "external.xml", PAGE.format(f'<!ENTITY e9 SYSTEM "{secret.as_uri()}">')): "entities",
        write(source / "deep.xml", "<alto>" * 100_000): "depth",
        write(source / "wide.xml", f"<alto>{'<a/>' * 8_000_000}</alto>"): "limit",
        write(source / "deep.json", '{"shapes": ' + "[" * 1_000_000): "nested",
        write(source / "wide.json", '{"shapes": [' + "0," * 15_000_000 + "0]}"): "limit",
        write(source / "deep.txt", 'a.png\t[{"x": ' + "[" * 1_000_000): "nested",
        write(source / "crowded.txt", f"a.png\t[{','.join([BOX] * 20_001)}]"): "20,000 boxes",
        write(source / "blank.txt", "\n" * 30_000_000): "limit",
        write(source / "wide.csv", "file,text\na.png" + "," * 30_000_000): "limit",
        zipped(source / "bomb.xlsx", "xl/sharedStrings.xml", 45): "limit",
        zipped(tmp_path / "bomb.zip", "Label.txt", 80): "zip bomb",
        zipped(tmp_path / "up.zip", "../../../../escaped.png"): "out of its folder",
        zipped(tmp_path / "back.zip", "..\\escaped.png"): "out of its folder",
        zipped(tmp_path / "root.zip", str(tmp_path / "escaped.png")): "out of its folder",
        write(tmp_path / "cut.zip", b"PK\3\4 and no more"): "damaged",
        without_its_start(zipped(tmp_path / "headless.zip", "Label.txt")): "damaged",
    }
    command = [sys.executable, "-c", CAPPED, "import", home, source, *tmp_path.glob("*.zip"), "--json"]
    printed = subprocess.check_output(command, text=True, timeout=60)
    reasons = {each["where"].partition(", line")[0]: each["reason"] for each in json.loads(printed)["left_out"]}
    assert {file.name: reasons[str(file)] for file, cause in causes.items() if cause not in reasons[str(file)]} == {}
    assert texts(home) == ["good"]
    assert "the secret" not in printed and not list(tmp_path.rglob("escaped.png"))
