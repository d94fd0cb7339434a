"""Watching over the scan behind the page: it notes what the scan looks like, and says if it is missing or changed."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from inktune.project.records import Page
from inktune.translation import tr
from inktune_app.label.place import Place
from inktune_app.shell.background import Background
from inktune_app.shell.widgets import button, label, row

_SETTLED_MILLISECONDS = 500  # pages that are only flipped past are not worth a checksum


class ScanNotice(QFrame):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self._place, self._session = place, place.session
        self.text = label(wrap=True)
        self.keep = button(tr("Keep the new scan"), self._keep)
        self.setProperty("role", "problem")
        self.setLayout(layout := row(self.text, self.keep, margin=6))
        layout.setStretch(0, 1)
        self.hide()
        self.checksums = Background(self, self._with_checksums, 1)
        self.checksums.ready.connect(self._remember)
        self._settled = QTimer(self, singleShot=True, interval=_SETTLED_MILLISECONDS)
        self._settled.timeout.connect(self._ask_for_checksums)
        place.scan_changed.connect(self._show)
        place.page_changed.connect(self._show)

    def _show(self) -> None:
        place = self._place
        message = place.scan.changed if place.scan else place.problem
        self.text.setText(f"⚠ {message}")
        self.keep.setVisible(place.scan is not None)
        self.setVisible(bool(message))
        self._settled.start()

    def _keep(self) -> None:
        from inktune.project.scans import keep_new_scan

        page, scan = self._place.page, self._place.scan
        if page and scan and self._session.edit(keep_new_scan(self._session.project, page, scan.pixels)):
            self._place.scans.forget(page)
            self._place.fetch_scan()
            self._session.say(tr("The boxes were scaled to the new scan. Check each one and confirm it again."))

    def _ask_for_checksums(self) -> None:
        page, scan = self._place.page, self._place.scan
        if page and scan and page.file_checksum is None and not (scan.changed or self._session.project.read_only):
            self._subject = page, scan
            self.checksums.get(page)

    def _with_checksums(self, page: Page) -> Page | None:
        from inktune.project.scans import with_checksums

        subject, scan = self._subject
        return with_checksums(self._session.project, page, scan.pixels) if subject == page else None

    def _remember(self, page: Page) -> None:
        from inktune.project.scans import remember_checksums

        if self._session.is_open and isinstance(found := self.checksums.get(page), Page):
            with self._session.project.db.only_if_free():
                remember_checksums(self._session.project, found)
