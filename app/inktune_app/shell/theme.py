"""The light and the dark look."""

from dataclasses import asdict, dataclass
from importlib import resources
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from inktune.translation import term
from inktune_app.shell import preferences

CHOICES = (term("system"), term("light"), term("dark"))


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    desk: str  # behind a page
    line: str
    text: str
    quiet: str
    accent: str
    on_accent: str
    selection: str
    good: str
    doubt: str
    doubt_fill: str
    bad: str
    bad_fill: str


LIGHT = Colours(
    window="#f4f5f7", surface="#ffffff", desk="#dcdfe5", line="#d3d7de", text="#1c2330", quiet="#565f6e",
    accent="#2459c4", on_accent="#ffffff", selection="#dfe9fc", good="#14733f",
    doubt="#955400", doubt_fill="#ffe9b8", bad="#b3261e", bad_fill="#fde0dd",
)  # fmt: skip
DARK = Colours(
    window="#1e2128", surface="#272b34", desk="#14161b", line="#3c424e", text="#e7eaf0", quiet="#aab3c1",
    accent="#86b0ff", on_accent="#0e1a30", selection="#30405f", good="#66d196",
    doubt="#f5bd5a", doubt_fill="#57431a", bad="#ff9188", bad_fill="#5a2a28",
)  # fmt: skip


def colours() -> Colours:
    return DARK if QApplication.palette().color(QPalette.ColorRole.Window) == QColor(DARK.window) else LIGHT


def choose(name: str) -> None:
    preferences.remember("theme", name)
    apply_saved()


def apply_saved() -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    name = preferences.recall("theme", "system")
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if name == "dark" or (name == "system" and system_is_dark) else LIGHT
    files = resources.files("inktune_resources")
    application.setStyle("Fusion")
    QPixmapCache.setCacheLimit(1024)  # KB; the style keeps drawings of the controls of dialogs long closed
    application.setPalette(_palette(chosen))
    application.setStyleSheet(Template(files.joinpath("window.qss").read_text("utf-8")).substitute(asdict(chosen)))
    application.setWindowIcon(QIcon(str(files.joinpath("icon.svg"))))


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText), chosen.text),
        ((role.Base, role.Button, role.ToolTipBase), chosen.surface),
        ((role.Window, role.AlternateBase), chosen.window),
        ((role.Highlight,), chosen.selection),
        ((role.Accent, role.Link), chosen.accent),
        ((role.PlaceholderText,), chosen.quiet),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.quiet))
    return palette
