"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from inktune.project.kinds import NEEDS
from inktune.project.records import DRAWN_KINDS, Kind
from inktune.wording import count
from inktune_app.exchange.actions import file_actions
from inktune_app.exchange.teams import open_pack
from inktune_app.shell import preferences, theme
from inktune_app.shell.widgets import action, ask_folder, confirm, show_dialog
from inktune_app.shell.workspace import WORKSPACES

if TYPE_CHECKING:
    from inktune_app.shell.window import MainWindow


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._session = window, window.session
        self._need_project: list[QAction] = []
        self._add_file_menu(window.menuBar().addMenu("&File"))
        self._add_edit_menu(window.menuBar().addMenu("&Edit"))
        self._add_view_menu(window.menuBar().addMenu("&View"))
        self._add_project_menu(window.menuBar().addMenu("&Project"))
        self._add(window.menuBar().addMenu("&Help"), action(window, "Keys", self._show_keys, "F1"))

    def refresh(self) -> None:
        for each in self._need_project:
            each.setEnabled(self._session.is_open)
        for kind, switch in self._kinds.items():
            switch.setChecked(self._session.is_open and kind in self._session.kinds)

    def _add(self, menu: QMenu, *actions: QAction) -> None:
        menu.addActions(actions)
        self._need_project += actions

    def _add_file_menu(self, menu: QMenu) -> None:
        window = self._window
        menu.addAction(action(window, "Open a folder of scans…", window.ask_and_open, "Ctrl+O"))
        opening = partial(open_pack, window, self._session, window.open_folder)
        menu.addAction(action(window, "Open a pack or hand-out…", opening))
        self._recent = menu.addMenu("Open recent")
        self._recent.aboutToShow.connect(self._list_recent)
        menu.addAction(action(window, "Try the demo", window.open_demo))
        menu.addSeparator()
        self._add(menu, *file_actions(window, self._session))
        menu.addSeparator()
        self._add(
            menu,
            action(window, "Look for new scans", self._rescan, "F5"),
            action(window, "Relink moved scans…", self._relink),
            action(window, "Restore a backup…", self._restore),
            action(window, "Close project", window.close_project),
        )
        menu.addSeparator()
        menu.addAction(action(window, "Quit", window.close, "Ctrl+Q"))

    def _add_edit_menu(self, menu: QMenu) -> None:
        window = self._window
        self._undo = action(window, "Undo", self._session.undo, "Ctrl+Z")
        self._redo = action(window, "Redo", self._session.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self._add(menu, self._undo, self._redo, action(window, "Find and replace…", self._find, "Ctrl+Shift+H"))
        menu.aboutToShow.connect(self._name_steps)

    def _add_view_menu(self, menu: QMenu) -> None:
        for number, name in enumerate(WORKSPACES, start=1):
            self._add(menu, action(self._window, name, partial(self._window.visit, name), f"Ctrl+{number}"))
        menu.addSeparator()
        themes = QActionGroup(menu)
        for name in theme.CHOICES:
            choice = themes.addAction(action(menu, f"{name.capitalize()} theme", partial(theme.choose, name)))
            choice.setCheckable(True)
            choice.setChecked(name == preferences.recall("theme", "system"))
            menu.addAction(choice)

    def _add_project_menu(self, menu: QMenu) -> None:
        self._kinds = {kind: action(menu, f"Work with {kind.noun}s", partial(self._switch, kind)) for kind in NEEDS}
        for switch in self._kinds.values():
            switch.setCheckable(True)
            self._add(menu, switch)
        self._session.kinds_changed.connect(self.refresh)
        menu.addSeparator()
        self._add(
            menu,
            action(menu, "Synthesise lines to train on…", self._synthesise),
            action(menu, "Remove the generated lines…", self._remove_generated),
        )

    def _switch(self, kind: Kind) -> None:
        wanted = kind not in self._session.kinds
        if self._session.use_kind(kind, wanted) and wanted:
            self._session.say(f"Label now offers {kind} boxes. " * (kind in DRAWN_KINDS) + NEEDS[kind])
        self.refresh()

    def _list_recent(self) -> None:
        self._recent.clear()
        for folder in preferences.recent_projects():
            text = str(folder).replace("&", "&&")
            self._recent.addAction(action(self._recent, text, partial(self._window.open_folder, folder)))

    def _name_steps(self) -> None:
        if self._session.is_open:
            history = self._session.history
            self._undo.setText(f"Undo: {history.done[-1].name}" if history.done else "Undo")
            self._redo.setText(f"Redo: {history.undone[-1].name}" if history.undone else "Redo")

    def _rescan(self) -> None:
        arguments = {"project": self._session.project.folder}
        self._session.start_job("Looking for new scans", "inktune.formats.importing:rescan", arguments)

    def _relink(self) -> None:
        if folder := ask_folder(self._window, "Where are the scans now?"):
            arguments = {"project": self._session.project.folder, "folder": folder}
            self._session.start_job("Relinking", "inktune.project.relink:relink", arguments, rewrites_labels=True)

    def _restore(self) -> None:
        from inktune_app.shell.restore import RestoreDialog

        if self._session.settle():
            show_dialog(RestoreDialog(self._window, self._session))

    def _find(self) -> None:
        from inktune_app.label.find_replace import FindReplaceDialog

        if self._session.settle():
            show_dialog(FindReplaceDialog(self._window, self._session))

    def _synthesise(self) -> None:
        from inktune_app.synthesise.dialog import SynthesiseDialog

        if self._session.settle():
            show_dialog(SynthesiseDialog(self._window, self._session))

    def _remove_generated(self) -> None:
        lines = count(self._session.project.generated_lines(), "generated line")
        if confirm(self._window, f"Remove {lines}? Your own lines and your models stay.", "Remove"):
            job, arguments = "inktune.generating.sheets:remove_generated", {"project": self._session.project.folder}
            self._session.start_job("Removing the generated lines", job, arguments, rewrites_labels=True)

    def _show_keys(self) -> None:
        self._window.visit("Label", "keys")
