"""A colleague's corrections, before they are taken."""

import msgspec
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from inktune.evaluation.corrections import Correction, as_edit
from inktune.evaluation.metrics import marked
from inktune.events import Finished
from inktune.project.samples import Sample
from inktune.translation import tr
from inktune.wording import count
from inktune_app.review.crops import Crops
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.painting import draw_marked, mark_format
from inktune_app.shell.session import Session
from inktune_app.shell.tables import PaintedTable
from inktune_app.shell.theme import colours
from inktune_app.shell.widgets import action, button, label

_TITLES = (tr("Take"), tr("Crop"), tr("As exported"), tr("Changed since"), tr("Correction"))


class _Table(PaintedTable):
    def __init__(self, session: Session, crops: Crops, corrections: list[Correction]) -> None:
        super().__init__(46, 50)
        self.setAccessibleName(tr("Corrections"))
        self._session, self._crops, self.corrections = session, crops, corrections
        self.taken = [not each.changed_since for each in corrections]
        self.set_rows(len(corrections), _TITLES, first_width=50)
        crops.ready.connect(self.repaint_cells)

    def cell_text(self, row: int, column: int) -> str:
        each = self.corrections[row]
        since = f"⚠ {each.box.text}" if each.changed_since else ""
        return ("✓" * self.taken[row], each.page, each.exported, since, each.text)[column]

    def paint_cell(self, painter: QPainter, area: QRect, row: int, column: int) -> None:
        each, theme = self.corrections[row], colours()
        if column == 0:
            painter.setPen(QColor(theme.accent))
            painter.drawRect(box := QRect(area.left() + 6, area.center().y() - 8, 16, 16))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.cell_text(row, column))
        elif column == 1:
            if page := self._session.project.page(each.box.page_id):
                self._crops.draw(painter, area, Sample(page, each.box))
        else:
            pieces = marked(each.box.text, each.text) if column == 4 else [(self.cell_text(row, column), False)]
            draw_marked(painter, area, self.font(), pieces, mark_format(theme.doubt, theme.doubt_fill))


class CorrectionsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, crops: Crops, finished: Finished) -> None:
        super().__init__(parent, tr("Corrections"))
        self._session = session
        corrections = msgspec.convert(finished.result["corrections"], list[Correction])
        self.table = _Table(session, crops, sorted(corrections, key=lambda each: not each.changed_since))
        self.take = button("", self._take, "primary")
        about = tr("Click a row, or press Space, to take or leave it.")
        if changed := self.table.taken.count(False):
            about = tr(
                "{lines} changed here after the export, and will stay so unless ticked. {about}",
                lines=count(changed, "line"),
                about=about,
            )
        self.lay_out(label(about, wrap=True), self.table, self.closing_row(self.take), size=(1100, 500))
        self.table.clicked.connect(self._toggle)
        self.table.addAction(toggle := action(self.table, tr("Take or leave"), self._toggle, "Space"))
        toggle.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # on a button, Space presses it
        self._count()

    def _toggle(self) -> None:
        if (row := self.table.current_row) is not None:
            self.table.taken[row] = not self.table.taken[row]
            self._count()

    def _count(self) -> None:
        self.take.setText(tr("Take {corrections}", corrections=count(sum(self.table.taken), "correction")))
        self.take.setEnabled(any(self.table.taken))
        self.table.repaint_cells()

    def _take(self) -> None:
        chosen = (each for each, taken in zip(self.table.corrections, self.table.taken, strict=True) if taken)
        if (edit := self._session.edit(as_edit(self._session.project, chosen))) is not None:
            self._session.say(
                tr("Took {corrections}. Undo takes them back.", corrections=count(len(edit.boxes), "correction"))
            )
            self.accept()
