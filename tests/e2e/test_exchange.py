"""Import, export and teamwork through the window."""

from pathlib import Path

from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from inktune.formats.catalogue import ENCODINGS
from inktune_app.exchange.actions import import_paths
from tests.formats.material import bring_in, change, files, labelled_folder, line_image, texts, write


def dialog(user):
    user.wait(QApplication.activeModalWidget)
    return QApplication.activeModalWidget()


def test_an_import_shows_its_account(user, tmp_path):
    folder = labelled_folder(tmp_path / "scans", a=["one"])
    write(folder / "Label.txt", (folder / "Label.txt").read_text("utf-8") + "oops\n")
    user.open(folder)
    assert "1 box, 1 confirmed" in user.messages[-1] and "Label.txt, line 2" in user.messages[-1]


def test_imported_pages_are_marked_complete_on_request_and_export_without_suggestions(user, tmp_path):
    folder = labelled_folder(tmp_path / "scans", a=["one"], b=["two"])
    user.open(folder)
    user.will_answer("Mark complete")
    user.click("Mark 2 pages complete")
    assert [page.complete for page in user.window.session.project.pages()] == [True, True]

    change(folder, "two", confirmed=False)
    user.choose("Export the text")
    for tick in ("confirmed_only", "one_file"):
        dialog(user).ticks[tick].click()
    user.click("Export", dialog(user))
    user.wait_for_jobs()
    [text] = files(tmp_path / "scans-txt").values()
    assert b"one" in text and b"two" not in text


def test_a_chinese_excel_file_is_imported_in_the_encoding_that_reads_rightly(user, tmp_path):
    line_image(tmp_path / "scans" / "a.png")
    write(tmp_path / "scans" / "labels.csv", "file,text\r\na.png,发票金额\r\n".encode("gbk"))
    user.window.open_folder(tmp_path / "scans")
    asking = dialog(user)
    assert not asking.go.isEnabled()
    asking.choices.setCurrentIndex(list(ENCODINGS).index("gb18030"))
    assert "发票金额" in asking.text.toPlainText()
    user.click("It reads rightly", asking)
    user.wait_for_jobs()
    assert texts(tmp_path / "scans") == ["发票金额"]


def test_an_import_asks_before_it_replaces_a_correction(user, tmp_path):
    folder = labelled_folder(tmp_path / "scans", a=["Tota1"])
    bring_in(folder, folder)
    change(folder, "Tota1", text="Total")
    user.open(folder)
    for answer, expected in (("Keep mine", "Total"), ("Take the files", "Tota1")):
        user.will_answer(answer)
        import_paths(user.window.session, [folder])
        user.wait_for_jobs()
        assert texts(folder) == [expected]


def test_an_export_goes_beside_the_project_and_never_over_anyones_files(user, tmp_path, monkeypatch):
    folder = labelled_folder(tmp_path / "scans", a=["one"])
    bring_in(folder, folder)
    user.open(folder)
    user.choose("Export labels")
    assert "cannot hold splits" in dialog(user).caveat.text()
    user.click("Export", dialog(user))
    user.wait_for_jobs()
    before = files(first := tmp_path / "scans-ppocrlabel")
    assert before.keys() == {"a.png", "Label.txt", "fileState.txt"}
    monkeypatch.setattr(QDesktopServices, "openUrl", (opened := []).append)
    user.click("Show in its folder")
    assert [Path(url.toLocalFile()) for url in opened] == [first]

    user.choose("Export the text")
    (asking := dialog(user)).folder.setText(str(first))
    user.will_answer("Export to")
    user.click("Export", asking)
    user.wait_for_jobs()
    assert files(first) == before | {"scans-txt/a.txt": b"one\n"}


def test_pages_go_to_a_colleague_and_each_conflict_is_the_owners_choice(user, tmp_path):
    mine, theirs = labelled_folder(tmp_path / "mine", a=["kept back"], b=["one", "two", "three"]), tmp_path / "theirs"
    handed, returned = tmp_path / "pages.inktune", tmp_path / "labels.inktune"
    bring_in(mine, mine)
    user.open(mine)
    user.choose("Hand pages")
    (choosing := dialog(user)).pages.setCurrentIndex(choosing.pages.model().index(1))
    user.will_answer(handed)
    user.click("Hand out 1 page", choosing)
    user.wait_for_jobs()

    user.will_answer(theirs)
    user.window.open_folder(handed)
    user.wait(lambda: "theirs" in user.window.windowTitle())
    for text in texts(theirs):
        change(theirs, text, text=f"<b>their</b> {text}")
    user.will_answer(returned)
    user.choose("Hand labels back")
    user.wait_for_jobs()

    for text in ("one", "two"):
        change(mine, text, text=f"my {text}")
    user.open(mine)
    user.will_answer(returned)
    user.choose("Merge a colleague")
    conflict = dialog(user)
    assert (conflict.mine.text.text(), conflict.theirs.text.text()) == ("“my one”", "“<b>their</b> one”")
    assert not conflict.theirs.crop.pixmap().isNull()
    conflict.mine.choose.click()
    conflict.theirs.choose.click()
    user.wait_for_jobs()
    assert texts(mine) == ["kept back", "my one", "<b>their</b> two", "<b>their</b> three"]
