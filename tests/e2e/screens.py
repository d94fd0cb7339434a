"""A walk through every workspace and dialog that an open project has. It trains nothing."""

import msgspec
from PySide6.QtWidgets import QApplication, QDialog

from inktune.evaluation.corrections import Correction
from inktune.evaluation.kept import keep
from inktune.evaluation.next_lines import what_next
from inktune.events import Finished, finish
from inktune.exchange.page_merge import Conflict
from inktune.project.records import Box, Kind, Origin, only
from inktune.project.samples import labelled_samples
from inktune.project.store import Project
from inktune.training.survey import Finding, Place
from inktune.translation import tr
from inktune_app.exchange.conflicts import ConflictDialog
from inktune_app.exchange.encoding import EncodingDialog
from inktune_app.exchange.kinds import KindDialog
from inktune_app.review.corrections_dialog import CorrectionsDialog
from inktune_app.review.next_dialog import NextDialog
from inktune_app.shell.jobs import JobThread
from inktune_app.shell.widgets import show_dialog
from inktune_app.train.findings import FindingsDialog
from tests.e2e.inspection import settle
from tests.evaluation.material import evaluation_of
from tests.pages import add_page, print_page, suggestion

_LABELS = {
    ("recognition", Kind.TEXT): ("Total 12.50", "Green tea 12.50"),
    ("formula", Kind.FORMULA): ("x+2", "y=1"),
    ("classification", Kind.PICTURE): ("Invoice", "Total"),
}


def project_of_every_kind(folder):
    """With an evaluation for each kind that is drawn."""
    with Project(folder, create=True) as project:
        outline, *_ = print_page(file := folder / "page.png")
        labels = [(kind, text) for (_, kind), texts in _LABELS.items() for text in texts]
        boxes = [
            Box(points=outline, text=text, kind=kind, confirmed=True, origin=Origin.TYPED) for kind, text in labels
        ]
        add_page(project, file, [*boxes, suggestion(outline, "äöüßéèêñçå", 0.5)])
        for (task, kind), texts in _LABELS.items():
            keep(project, evaluation_of(labelled_samples(project, kind), [texts] * 2, task))
    return folder


class Walk:
    def __init__(self, user, look):
        """`look` is given each stop's name, and its window or dialog."""
        self.user, self.window, self.session, self._look = user, user.window, user.window.session, look

    def look(self, name):
        self._look(name, self.window)

    def look_into(self, name, close=True):
        dialog = [each for each in self.window.findChildren(QDialog) if each.isVisible()][-1]
        self._look(name, dialog)
        if close:
            dialog.reject()
        return dialog

    def label(self):
        user, place = self.user, self.user.place
        user.visit("Label")
        user.wait_for_scan()
        for kind in self.session.kinds:
            for box in only(kind, place.boxes)[:1]:
                place.select([box.id])
                self.look(f"label-{kind}")
        if Kind.PICTURE in self.session.kinds:
            user.label.sheets.show_grid()
            self.look("label-grid")
            user.click(tr("Classes…"))
            self.look_into("classes")
            user.label.sheets.show_desk()

    def train(self):
        kind = self.user.visit("Train").choices.kind
        self.look("train")
        for index in range(kind.count()):
            kind.setCurrentIndex(index)
            self.user.click(tr("Advanced…"))
            self.look_into(f"advanced-{kind.currentData()}")
        kind.setCurrentIndex(0)

    def review(self):
        review, seen = self.user.visit("Review"), set()
        for index in range(review.choice.count()):
            review.choice.activated.emit(index)
            if (task := review.evaluation.task.name) not in seen:
                seen.add(task)
                for tab, name in reversed(list(enumerate(("results", "failures", "matrix")))):
                    if review.tabs.isTabVisible(tab):
                        review.tabs.setCurrentIndex(tab)
                        self.look(f"review-{task}-{name}")
        self.user.click(tr("Compare models…"))
        self.look_into("compare")

    def workspaces(self):
        self.label()
        self.train()
        self.review()
        self.user.visit("Models")
        self.look("models")

    def dialogs(self):
        """The page must have text, and the project a suggestion."""
        user = self.user
        user.visit("Models")
        user.click(tr("Which base reads my lines best?"))
        self.look_into("trial")
        user.visit("Train")
        user.click(tr("Codes…"))
        self.look_into("codes")
        user.visit("Label")
        for name, entry in {
            "first-steps": tr("First steps"),
            "about": tr("About Inktune"),
            "keys": tr("Keys"),
            "tag": tr("Tag…"),
            "transcript": tr("Paste a transcript…"),
            "find": tr("Find and replace…"),
            "export-labels": tr("Export labels…"),
            "export-text": tr("Export the text, or a searchable PDF…"),
            "hand-out": tr("Hand pages to a colleague…"),
            "restore": tr("Restore a backup…"),
        }.items():
            user.choose(entry)
            self.look_into(name)
        for name, dialog in self._after_jobs():
            show_dialog(dialog)
            self.look_into(name)
        self._synthesise()
        self._messages()

    def _after_jobs(self):
        """Those that open with a job's result."""
        window, session, page = self.window, self.session, self.user.place.page
        mine, theirs = only(Kind.TEXT, self.user.place.boxes)[:2]
        yield "import", KindDialog(window, list(Kind))
        yield "encoding", EncodingDialog(window, [session.project.folder / "labels.txt"])
        conflicts = msgspec.to_builtins([Conflict(0, page.name, [mine], [theirs])])
        yield "conflicts", ConflictDialog(window, session.project, conflicts)
        corrections = msgspec.to_builtins([Correction(page.name, mine, theirs.text, theirs.text + "!", True)])
        crops = window.workspaces["Review"].crops
        yield "corrections", CorrectionsDialog(window, session, crops, Finished("", {"corrections": corrections}))
        ranked = msgspec.to_builtins(finish(what_next(session.project.folder)).result)
        yield "next", NextDialog(window, session, crops, Finished("", ranked))
        finding = Finding(" ".join([mine.text] * 20), (Place(page.id, mine.id, page.name),))
        yield "findings", FindingsDialog(window, session, [finding])

    def _synthesise(self):
        self.user.choose(tr("Synthesise lines to train on…"))
        dialog = self.look_into("synthesise-fonts", close=False)
        dialog.text.source.setCurrentIndex(dialog.text.source.findData("text_file"))
        dialog.look.source.setCurrentIndex(1)
        self.look_into("synthesise-hand", close=False)
        for name, text in (("boxing", tr("Box on a scan…")), ("drawing", tr("Draw…"))):
            self.user.click(text, dialog)
            self.look_into(name)
        dialog.reject()

    def _messages(self):
        """A problem with notes and a remedy, above a job's row."""
        self.session.job_started.emit(job := JobThread(self.session, tr("Looking for new scans"), "", {}))
        self.session.complain(tr("Only text is read box by box. The Kind menu suggests formulas and classes."), ["1"])
        self.session.offered.emit(tr("Use {models}", models="starter"), QApplication.beep)
        self.look("banner-and-job")
        self.window.banner.hide()
        job.deleteLater()
        settle()
