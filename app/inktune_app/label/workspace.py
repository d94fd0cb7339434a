"""The Label workspace: the page list, the page, the selected line and the list of lines."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSplitter

from inktune.imaging.geometry import Outline
from inktune.models import catalog
from inktune.project.records import Box, Kind
from inktune.translation import tr
from inktune_app.label.box_editing import BoxEditing
from inktune_app.label.canvas import Canvas
from inktune_app.label.class_choice import Classes
from inktune_app.label.commands import commands
from inktune_app.label.editor import Editor
from inktune_app.label.keys_dialog import KeysDialog
from inktune_app.label.line_list import LineList
from inktune_app.label.live_reader import LiveReader
from inktune_app.label.page_editing import PageEditing
from inktune_app.label.page_list import PageList
from inktune_app.label.page_reading import PageReading
from inktune_app.label.place import Place
from inktune_app.label.pointer import Tool
from inktune_app.label.proofreading import Proofreading
from inktune_app.label.scan_notice import ScanNotice
from inktune_app.label.sheets import Sheets
from inktune_app.label.suggesting import Suggesting
from inktune_app.label.toolbar import Toolbar
from inktune_app.shell import preferences
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import column, frame, show_dialog
from inktune_app.shell.workspace import Workspace

_LAST_PAGE = "last_page"


class LabelWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.place = place = Place(self, session)
        self.classes, self.suggesting = Classes(self, session), Suggesting(place)
        self.sheets = Sheets(place, self.classes, self.suggesting)
        self.pages, self.canvas = PageList(place), Canvas(place)
        self.editor, self.lines = Editor(place, self.classes), LineList(place)
        self.notice, self.field = ScanNotice(place), self.editor.field
        self.live_reader, self.page_reading = LiveReader(place), PageReading(place)
        self.proofreading = Proofreading(place, self.lines, self.editor.class_field)
        self.box_editing, self.page_editing = BoxEditing(place, self.live_reader), PageEditing(session, self.pages)
        self.commands = commands(self)
        self.toolbar = Toolbar(self.commands)
        self._awaiting_lines = True
        self._lay_out()
        self._connect()
        session.settle = self.editor.settle
        self._follow_kinds()
        self._name_the_reader()
        self.pages.fill()
        last = session.project.setting(_LAST_PAGE)
        place.show_page(last if last in place.page_ids else place.neighbour(0))
        self.page_reading.resume()

    def _lay_out(self) -> None:
        middle = column(self.notice, self.canvas, self.editor)
        middle.setSpacing(0)
        middle.setStretch(1, 1)
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        for part in (self.pages, frame(middle), self.lines):
            self._splitter.addWidget(part)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([215, 700, 420])
        if state := preferences.recall("label_columns"):
            self._splitter.restoreState(state)
        self.sheets.desk.setLayout(layout := column(self.toolbar, self._splitter))
        layout.setSpacing(0)
        layout.setStretch(1, 1)
        self.setLayout(column(self.sheets))

    def _connect(self) -> None:
        canvas, editor, menus = self.canvas, self.editor, self.toolbar.menus
        canvas.pointer.drawn.connect(self._draw)
        canvas.pointer.reshaped.connect(self.box_editing.reshape)
        canvas.nudged.connect(self.box_editing.nudge)
        canvas.entered.connect(self._enter)
        canvas.escaped.connect(partial(self.choose_tool, Tool.SELECT))
        canvas.opened.connect(self.edit_text)
        canvas.menu_wanted.connect(menus["Box"].popup)
        for field in (editor.field, editor.class_field):
            field.entered.connect(self._enter)
            field.stepped.connect(self.proofreading.step)
            field.escaped.connect(canvas.setFocus)
        editor.confirmed.connect(self.proofreading.confirm)
        editor.class_field.picked.connect(self._give_class)
        editor.class_buttons.picked.connect(self._give_class)
        self.sheets.desk_shown.connect(self.edit_text)
        self.session.kinds_changed.connect(self._follow_kinds)
        self.session.models_changed.connect(self._name_the_reader)
        self.place.page_changed.connect(self._name_the_page)
        self.lines.opened.connect(self.edit_text)
        self.pages.search.returnPressed.connect(self.edit_text)
        self.pages.table.activated.connect(lambda: self.edit_text())
        self.page_reading.running.connect(self._follow_reading)
        self.place.page_changed.connect(self._meet_first_lines)
        self.place.contents_changed.connect(self._follow_contents)
        for view, menu in ((self.lines, menus["Box"]), (self.pages.table, menus["Page"])):
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            view.customContextMenuRequested.connect(lambda at, view=view, menu=menu: menu.popup(view.mapToGlobal(at)))

    def reveal(self, what: object) -> None:
        if isinstance(what, Box):
            if self.session.project.page(what.page_id):
                self.place.show_page(what.page_id, what.id)
            else:
                self.session.say(tr("That page is no longer in the project."))
        self.sheets.show_desk() if isinstance(what, Box) else self.sheets.show_again()
        if what == "keys":
            self.show_keys()

    def shut_down(self) -> None:
        preferences.remember("label_columns", self._splitter.saveState())
        self.live_reader.retire()
        self.place.scans.close()
        self.notice.checksums.close()
        self.editor.formula.drawings.close()
        self.sheets.shut_down()
        if self.place.page:
            with self.session.project.db.only_if_free():
                self.session.project.set_setting(_LAST_PAGE, self.place.page.id)

    def edit_text(self, caret: int | None = None) -> None:
        (self.editor.shown_field if self.place.box else self.canvas).setFocus()
        if caret is not None and self.field.isVisible():
            self.field.put_caret(caret)

    def choose_tool(self, tool: Tool) -> None:
        self.canvas.pointer.reset()
        self.canvas.pointer.tool = tool
        self.canvas.boxes_hidden = self._awaiting_lines = False
        self.toolbar.tools[tool].setChecked(True)
        self.canvas.setFocus()
        self.canvas.update()
        self.proofreading.drawing = tool is not Tool.SELECT
        if tool is not Tool.SELECT and self.toolbar.kind is Kind.TEXT:
            self.live_reader.warm_up()

    def choose_kind(self, kind: Kind) -> None:
        self.toolbar.kinds[kind].setChecked(True)
        tool = self.canvas.pointer.tool
        self.choose_tool(Tool.RECTANGLE if tool is Tool.SELECT else tool)

    def box_whole_page(self) -> None:
        self.box_editing.box_whole_page()
        self.edit_text()

    def toggle_straightening(self) -> None:
        self.place.scans.straighten(not self.place.scans.straightened)
        self.place.fetch_scan()

    def search(self) -> None:
        self.pages.search.setFocus()
        self.pages.search.selectAll()

    def split(self) -> None:
        pointed_at = self.canvas.view.to_page(self.canvas.pointer.position)
        self.box_editing.split(self.field.caret if self.field.hasFocus() else pointed_at)

    def show_keys(self) -> None:
        show_dialog(KeysDialog(self, self.commands))

    def _follow_kinds(self) -> None:
        self.toolbar.show_kinds(self.session.kinds)

    def _name_the_reader(self) -> None:
        self.toolbar.show_reader(catalog.chosen(self.session.project, catalog.Role.READER))

    def _name_the_page(self) -> None:
        self.toolbar.page_name.setText(self.place.page.name if self.place.page else "")

    def _follow_reading(self, running: bool) -> None:
        self.toolbar.read_all.setDisabled(running)
        if running and not self.place.boxes:
            self._awaiting_lines = True

    def _follow_contents(self) -> None:
        """A change that brings no lines does not end the wait for them."""
        if self.place.boxes or not self.page_reading.is_running:
            self._meet_first_lines()

    def _meet_first_lines(self) -> None:
        """Someone who waits for lines types into the first. On the page, those letters would be commands."""
        if self._awaiting_lines and self.place.box and self.canvas.hasFocus():
            self.edit_text()
        self._awaiting_lines = self.place.page is None

    def _draw(self, outline: Outline) -> None:
        self.box_editing.draw(outline, self.toolbar.kind)
        self.edit_text()

    def _enter(self, event: QKeyEvent) -> None:
        was_picture = self.editor.class_field.isVisible()
        self.proofreading.enter(event)
        self._await_picture() if was_picture else self.edit_text()

    def _give_class(self, name: str) -> None:
        self.proofreading.give_class(name)
        if not self.canvas.hasFocus():
            self._await_picture()

    def _await_picture(self) -> None:
        """The keys of someone who is sorting pictures must not land in a line of text."""
        (self.editor.class_field if self.editor.class_field.isVisible() else self.canvas).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the page has no use for."""
        if not (self.canvas.hasFocus() and self.editor.class_buttons.take(event)):
            super().keyPressEvent(event)
