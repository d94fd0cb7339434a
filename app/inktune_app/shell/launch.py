"""Starting the window."""

import ctypes
import os
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from inktune.errors import InktuneError, explain
from inktune.translation import tr
from inktune_app.shell import language, memory, theme
from inktune_app.shell.window import MainWindow


def prepare_process() -> None:
    # On Linux, importing cv2 points these at its own copy of Qt, which ours cannot load.
    for name in ("QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR"):
        if "cv2" in Path(os.environ.get(name, "")).parts:
            del os.environ[name]
    memory.keep_scans_out_of_the_heap()
    if sys.platform == "win32":  # or the taskbar would show Python's icon
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Inktune")


def launch(project: Path | None) -> None:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise InktuneError(
            tr("There is no display to open the window on. `inktune --help` lists what works without one.")
        )
    prepare_process()
    application = QApplication(["Inktune"])
    language.apply(application)
    theme.apply_saved()
    window = MainWindow()

    def report(_type: type[BaseException], error: BaseException, _traceback: TracebackType | None) -> None:
        if not isinstance(error, InktuneError | OSError):
            traceback.print_exception(error)
        window.session.complain(explain(error))

    sys.excepthook = report
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # safe, since every edit is already stored
    window.show()
    if project:
        window.open_folder(project)
    application.exec()
