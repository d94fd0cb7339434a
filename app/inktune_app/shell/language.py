"""The window's language. It is settled before anything that holds a message is imported."""

import os

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from inktune.translation import ENGLISH, LANGUAGE_VARIABLE, LANGUAGES, language
from inktune_app.shell import preferences

SYSTEM = "system"


def saved() -> str:
    choice = preferences.recall("language")
    return str(choice) if choice in [*LANGUAGES] else SYSTEM


def choose(code: str) -> None:
    preferences.remember("language", code)


def settle() -> None:
    """For this process and its workers. A language set in the environment wins."""
    if not os.environ.get(LANGUAGE_VARIABLE):
        os.environ[LANGUAGE_VARIABLE] = _of_system() if saved() == SYSTEM else saved()


def apply(application: QApplication) -> None:
    """To Qt's own dialogs and buttons, and to the font."""
    if language() == ENGLISH:
        return
    translator = QTranslator(application)
    translator.load(f"qtbase_{language()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    application.installTranslator(translator)
    # Ours draws some characters in their Japanese forms, so a Chinese font of the system's is better.
    if not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        from inktune.imaging.fonts import CJK, font_file

        # By its path, FreeType on Windows cannot open it in a folder that is named in Chinese.
        font, added = application.font(), QFontDatabase.addApplicationFontFromData(font_file(CJK).read_bytes())
        font.setFamilies([font.family(), *QFontDatabase.applicationFontFamilies(added)])
        application.setFont(font)


def _of_system() -> str:
    ours = {(QLocale(code).language(), QLocale(code).script()): code for code in LANGUAGES}
    wanted = QLocale(QLocale.system().uiLanguages()[0])  # the language of menus, which may not be that of dates
    return ours.get((wanted.language(), wanted.script()), ENGLISH)
