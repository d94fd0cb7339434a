"""The main window: one project, four workspaces."""

import pkgutil
from pathlib import Path

import shiboken6
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QTabBar

from inktune.files import demo_folder, is_writable
from inktune.formats.catalogue import PACK_SUFFIX
from inktune.project.store import DATABASE_NAME, Project, is_project
from inktune.translation import tr, translated
from inktune_app.exchange.actions import import_paths
from inktune_app.exchange.teams import open_pack
from inktune_app.shell import preferences
from inktune_app.shell.banner import Banner
from inktune_app.shell.focus_ring import show_focus
from inktune_app.shell.job_rows import JobRow
from inktune_app.shell.jobs import JobThread
from inktune_app.shell.menus import Menus
from inktune_app.shell.questions import ask_folder, ask_new_path, confirm
from inktune_app.shell.session import Session
from inktune_app.shell.totals import ABOUT_COMPLETE, totals
from inktune_app.shell.welcome import Welcome
from inktune_app.shell.widgets import STRETCH, busy_cursor, column, frame, label, named, row, tooltip
from inktune_app.shell.workspace import WORKSPACES, Workspace

_BACKUP_DELAY_MILLISECONDS = 5000


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.session = Session(self)
        self.workspaces: dict[str, Workspace] = {}
        self.banner = Banner()
        self.tabs = named(QTabBar(drawBase=False, expanding=False), tr("Workspaces"))
        self.tabs.setObjectName("workspaces")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the View menu has their keys
        for name in WORKSPACES:
            self.tabs.addTab(translated(name))
        self._totals = label(role="quiet")
        self._header = frame(row(self.tabs, STRETCH, self._totals, label(" ")))
        self._header.setObjectName("header")
        self._stack = QStackedWidget()
        self._layout = column(self._header, self._stack, self.banner)
        self._layout.setSpacing(0)
        self._layout.setStretch(1, 1)
        self.setCentralWidget(frame(self._layout))
        self.menus = Menus(self)
        self._totals_due = QTimer(self, singleShot=True, interval=250)  # not at each keystroke: it counts all pages
        self._totals_due.timeout.connect(self._show_totals)
        self._daily_backup = QTimer(self)
        self._daily_backup.timeout.connect(self._back_up)

        self.tabs.tabBarClicked.connect(lambda index: self.visit(list(WORKSPACES)[index]))
        self.session.message.connect(self.banner.show_message)
        self.session.offered.connect(self.banner.offer)
        self.session.job_started.connect(self._add_job_row)
        self.session.visit.connect(self.visit)
        self.session.changed.connect(lambda: self._totals_due.isActive() or self._totals_due.start())
        self.session.kinds_changed.connect(self._show_totals)
        self._totals.setToolTip(tooltip(ABOUT_COMPLETE))
        self.setAcceptDrops(True)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)
        self.resize(1340, 680)  # with its title, it fits above the task bar of a 1366x768 screen
        if geometry := preferences.recall("window"):
            self.restoreGeometry(geometry)
        self._show_welcome()

    def ask_and_open(self) -> None:
        if folder := ask_folder(self, tr("Open a folder of scans, or a project")):
            self.open_folder(folder)

    def open_demo(self) -> None:
        folder = demo_folder()
        job = "inktune.demo:create_demo"
        self.session.start_job(tr("Making the demo"), job, {"folder": folder}, lambda _: self.open_folder(folder))

    def open_folder(self, path: Path) -> None:
        """A project opens. Anything else starts a project in its folder, and is imported."""
        folder = path if path.is_dir() else path.parent
        if not path.exists():
            self.session.complain(tr("{path} is not there any more. Open it from its new place.", path=path))
        elif path.suffix.lower() == PACK_SUFFIX and path.is_file():
            open_pack(self, self.session, self.open_folder, path)
        elif is_project(folder):
            if self._open(folder) and path != folder and path.name != DATABASE_NAME:
                import_paths(self.session, [path])
        else:
            self._start_project(folder, [path])

    def _start_project(self, folder: Path, sources: list[Path]) -> None:
        if not is_writable(folder):
            self.session.complain(
                tr("{folder} is read-only, so its labels need a home. Choose a folder for the project.", folder=folder)
            )
            home = ask_new_path(self, tr("Where should the project be kept?"), folder.name)
            if home is None:
                return
            folder = home
        if self._open(folder):
            import_paths(self.session, sources)

    def _open(self, folder: Path) -> bool:
        if (
            self.session.is_open
            and self.session.project.folder == folder.resolve()
            and not self.session.project.read_only
        ):
            return True
        if self.session.is_open and not self._may_leave():
            return False
        if (project := self.session.result_of(lambda: Project(folder, create=True, in_window=True))) is None:
            return False
        self._leave_project()
        self.session.open(project)
        preferences.remember_project(project.folder)
        self.setWindowTitle(project.folder.name + tr(" (read-only)") * bool(project.read_only) + " – Inktune")
        self._header.show()
        self._show_totals()
        self.menus.refresh()
        self.visit("Label")
        if project.read_only:
            self.session.complain(project.db.read_only_because)
        else:
            self._daily_backup.start(_BACKUP_DELAY_MILLISECONDS)
        return True

    def close_project(self) -> None:
        if self._may_leave():
            self._leave_project()
            self._show_welcome()

    def visit(self, name: str, what: object = None) -> None:
        if self.session.is_open and self.session.settle():
            if name not in self.workspaces:
                self.workspaces[name] = pkgutil.resolve_name(WORKSPACES[name])(self.session)
                self._stack.addWidget(self.workspaces[name])
            self._stack.setCurrentWidget(self.workspaces[name])
            self.workspaces[name].reveal(what)
        shown = next((key for key, each in self.workspaces.items() if each is self._stack.currentWidget()), "Label")
        QTimer.singleShot(0, self, lambda: self.tabs.setCurrentIndex(list(WORKSPACES).index(shown)))

    def _follow_focus(self) -> None:
        show_focus(QApplication.focusWidget())

    def _show_welcome(self) -> None:
        self._stack.addWidget(Welcome(self.ask_and_open, self.open_demo, self.open_folder))
        self._header.hide()
        self.setWindowTitle("Inktune")
        self.menus.refresh()

    def _show_totals(self) -> None:
        self._totals.setText(totals(self.session))

    def _add_job_row(self, job: JobThread) -> None:
        self._layout.addWidget(JobRow(job))

    def _back_up(self) -> None:
        from inktune.project.backups import daily_backup_is_due

        self._daily_backup.setInterval(3600_000)
        if daily_backup_is_due(self.session.project):
            job, arguments = "inktune.project.backups:back_up_daily", {"project": self.session.project.folder}
            self.session.start_job(tr("The daily backup"), job, arguments, lambda _: None, hidden=True)

    def _may_leave(self) -> bool:
        if not self.session.settle():
            return confirm(
                self, tr("The text that you typed last could not be saved. Leave anyway?"), tr("Leave"), tr("Stay")
            )
        busy = [job.title for job in self.session.jobs if job.worth_waiting_for]
        return not busy or confirm(
            self, tr("{busy} is still running. Leave anyway?", busy=busy[0]), tr("Leave"), tr("Stay")
        )

    def _leave_project(self) -> None:
        self._daily_backup.stop()
        self._totals_due.stop()
        with busy_cursor():
            for workspace in self.workspaces.values():
                workspace.shut_down()
            self.session.close()
        self.workspaces.clear()
        while old := self._stack.widget(0):
            self._stack.removeWidget(old)
            if isinstance(old, Workspace):
                shiboken6.delete(old)  # now, so that none of its slots hears of the next project
            else:
                old.deleteLater()  # we may be inside the click of one of its buttons
        self.banner.hide()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_leave())
        if event.isAccepted():
            preferences.remember("window", self.saveGeometry())
            self._leave_project()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if len(paths) == 1 and (is_project(paths[0]) or not self.session.is_open):
            self.open_folder(paths[0])
        elif self.session.is_open:
            import_paths(self.session, paths)
        elif paths:
            self._start_project(paths[0].parent, paths)
