"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from inktune.project.kinds import NEEDS
from inktune.project.records import DRAWN_KINDS, Kind
from inktune.translation import LANGUAGES, tr, translated
from inktune.wording import count
from inktune_app.exchange.actions import file_actions
from inktune_app.exchange.teams import open_pack
from inktune_app.shell import language, preferences, theme
from inktune_app.shell.help import show_about, show_first_steps
from inktune_app.shell.questions import ask_folder, confirm
from inktune_app.shell.widgets import action, show_dialog
from inktune_app.shell.workspace import WORKSPACES

if TYPE_CHECKING:
    from inktune_app.shell.window import MainWindow


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._session = window, window.session
        self._need_project: list[QAction] = []
        self._add_file_menu(window.menuBar().addMenu(tr("&File")))
        self._add_edit_menu(window.menuBar().addMenu(tr("&Edit")))
        self._add_view_menu(window.menuBar().addMenu(tr("&View")))
        self._add_project_menu(window.menuBar().addMenu(tr("&Project")))
        self._add_help_menu(window.menuBar().addMenu(tr("&Help")))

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
        menu.addAction(action(window, tr("Open a folder of scans…"), window.ask_and_open, "Ctrl+O"))
        opening = partial(open_pack, window, self._session, window.open_folder)
        menu.addAction(action(window, tr("Open a pack or hand-out…"), opening))
        self._recent = menu.addMenu(tr("Open recent"))
        self._recent.aboutToShow.connect(self._list_recent)
        menu.addAction(action(window, tr("Try the demo"), window.open_demo))
        menu.addSeparator()
        self._add(menu, *file_actions(window, self._session))
        menu.addSeparator()
        self._add(
            menu,
            action(window, tr("Where is my work saved?"), self._say_where_saved, "Ctrl+S"),
            action(window, tr("Look for new scans"), self._rescan, "F5"),
            action(window, tr("Relink moved scans…"), self._relink),
            action(window, tr("Restore a backup…"), self._restore),
            action(window, tr("Close project"), window.close_project),
        )
        menu.addSeparator()
        menu.addAction(action(window, tr("Quit"), window.close, "Ctrl+Q"))

    def _add_edit_menu(self, menu: QMenu) -> None:
        window = self._window
        self._undo = action(window, tr("Undo"), self._session.undo, "Ctrl+Z")
        self._redo = action(window, tr("Redo"), self._session.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self._add(menu, self._undo, self._redo, action(window, tr("Find and replace…"), self._find, "Ctrl+Shift+H"))
        menu.aboutToShow.connect(self._name_steps)

    def _add_view_menu(self, menu: QMenu) -> None:
        for number, name in enumerate(WORKSPACES, start=1):
            self._add(menu, action(self._window, translated(name), partial(self._window.visit, name), f"Ctrl+{number}"))
        menu.addSeparator()
        themes = QActionGroup(menu)
        for name in theme.CHOICES:
            choice = themes.addAction(
                action(menu, tr("{name} theme", name=translated(name).capitalize()), partial(theme.choose, name))
            )
            choice.setCheckable(True)
            choice.setChecked(name == preferences.recall("theme", "system"))
            menu.addAction(choice)
        menu.addSeparator()
        self._add_languages(menu.addMenu(tr("Language")))

    def _add_languages(self, menu: QMenu) -> None:
        group = QActionGroup(menu)
        for code, name in ({language.SYSTEM: tr("System")} | LANGUAGES).items():
            choice = group.addAction(action(menu, name, partial(self._choose_language, code)))
            choice.setCheckable(True)
            choice.setChecked(code == language.saved())
            menu.addAction(choice)

    def _choose_language(self, code: str) -> None:
        language.choose(code)
        self._session.say(tr("The language changes when you next start Inktune."))

    def _add_project_menu(self, menu: QMenu) -> None:
        self._kinds = {
            kind: action(menu, tr("Work with {noun}s", noun=translated(kind.noun)), partial(self._switch, kind))
            for kind in NEEDS
        }
        for switch in self._kinds.values():
            switch.setCheckable(True)
            self._add(menu, switch)
        self._session.kinds_changed.connect(self.refresh)
        menu.addSeparator()
        self._add(
            menu,
            action(menu, tr("Synthesise lines to train on…"), self._synthesise),
            action(menu, tr("Remove the generated lines…"), self._remove_generated),
        )

    def _add_help_menu(self, menu: QMenu) -> None:
        menu.addAction(action(menu, tr("First steps"), partial(show_first_steps, self._window)))
        self._add(menu, action(self._window, tr("Keys"), partial(self._window.visit, "Label", "keys"), "F1"))
        menu.addAction(action(menu, tr("About Inktune"), partial(show_about, self._window)))

    def _switch(self, kind: Kind) -> None:
        wanted = kind not in self._session.kinds
        if self._session.use_kind(kind, wanted) and wanted:
            self._session.say(
                tr("Label now offers {kind} boxes. ", kind=translated(kind)) * (kind in DRAWN_KINDS) + NEEDS[kind]
            )
        self.refresh()

    def _list_recent(self) -> None:
        self._recent.clear()
        for folder in preferences.recent_projects():
            text = str(folder).replace("&", "&&")
            self._recent.addAction(action(self._recent, text, partial(self._window.open_folder, folder)))

    def _name_steps(self) -> None:
        if self._session.is_open:
            history = self._session.history
            self._undo.setText(tr("Undo: {done}", done=history.done[-1].name) if history.done else tr("Undo"))
            self._redo.setText(tr("Redo: {undone}", undone=history.undone[-1].name) if history.undone else tr("Redo"))

    def _say_where_saved(self) -> None:
        if self._session.settle():
            self._session.say(
                tr("Every change is saved as you make it, in {folder}.", folder=self._session.project.folder)
            )

    def _rescan(self) -> None:
        arguments = {"project": self._session.project.folder}
        self._session.start_job(tr("Looking for new scans"), "inktune.formats.importing:rescan", arguments)

    def _relink(self) -> None:
        if folder := ask_folder(self._window, tr("Where are the scans now?")):
            arguments = {"project": self._session.project.folder, "folder": folder}
            self._session.start_job(tr("Relinking"), "inktune.project.relink:relink", arguments, rewrites_labels=True)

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
        lines = count(number := self._session.project.generated_lines(), "generated line")
        if not number:
            self._session.say(tr("This project has no generated lines."))
        elif confirm(
            self._window, tr("Remove {lines}? Your own lines and your models stay.", lines=lines), tr("Remove")
        ):
            job, arguments = "inktune.generating.sheets:remove_generated", {"project": self._session.project.folder}
            self._session.start_job(tr("Removing the generated lines"), job, arguments, rewrites_labels=True)
