"""The part of `smoke.py` that the build itself runs: the window, a worker, and libraries that are loaded late."""

import importlib
import io
import pkgutil
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication
from scipy.io import loadmat, savemat

from inktune.latex.render import render
from inktune_app.shell import language, launch, theme
from inktune_app.shell.jobs import JobThread
from inktune_app.shell.window import MainWindow
from inktune_app.shell.workspace import WORKSPACES

launch.prepare_process()
application = QApplication(["Inktune"])
language.apply(application)
theme.apply_saved()
assert not application.windowIcon().pixmap(32).isNull()
assert application.translate("QPlatformTheme", "Cancel") == "取消"

window = MainWindow()
window.show()
window.open_folder(Path("演示 demo"))
for name in WORKSPACES:
    window.visit(name)
    application.processEvents()
assert [*window.workspaces] == [*WORKSPACES] and window.tabs.tabText(0) == "标注"

job, waiting, endings = JobThread(window, "Doctor", "inktune.doctor:doctor", {}), QEventLoop(), []
job.succeeded.connect(lambda finished: endings.append(finished.result["device"]))
job.failed.connect(endings.append)
job.finished.connect(waiting.quit)
job.start()
waiting.exec()
assert "PU" in endings[0], endings
window.close()

for package in map(importlib.import_module, ("inktune", "inktune_app")):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
assert render(r"\frac{1}{2}", 48) is not None
savemat(matrices := io.BytesIO(), {"one": {"two": 3}})
assert loadmat(io.BytesIO(matrices.getvalue()), simplify_cells=True)["one"] == {"two": 3}
