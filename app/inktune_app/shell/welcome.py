"""What an empty window offers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from inktune.translation import tr
from inktune_app.shell import preferences
from inktune_app.shell.widgets import STRETCH, button, column, frame, label, row, tooltip


class Welcome(QWidget):
    def __init__(self, ask: Callable[[], None], demo: Callable[[], None], open_folder: Callable[[Path], None]) -> None:
        super().__init__()
        card = column(
            label("Inktune", "title"),
            label(
                tr("Teach PaddleOCR to read your documents: correct what it misreads, train, and see what it gained."),
                wrap=True,
            ),
            row(button(tr("Open a folder of scans"), ask, "primary"), button(tr("Try the demo"), demo), STRETCH),
            label(
                tr(
                    "Or drop scans, PDFs or a labelled folder here. Your scans are never changed, "
                    "and your work is saved beside them as you go."
                ),
                "quiet",
                wrap=True,
            ),
            margin=32,
        )
        card.setSpacing(14)
        if recent := preferences.recent_projects()[:5]:
            card.addWidget(label(tr("Recent projects"), "heading"))
        for folder in recent:
            choice = button(folder.name.replace("&", "&&"), partial(open_folder, folder))
            choice.setToolTip(tooltip(str(folder)))
            card.addWidget(choice)
        panel = frame(card, "card")
        panel.setFixedWidth(560)
        self.setLayout(column(STRETCH, row(STRETCH, panel, STRETCH), STRETCH))
