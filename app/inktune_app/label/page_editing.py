"""Changing the pages that are chosen in the list."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from inktune.project import labelling
from inktune.project.edits import Edit, change_pages
from inktune.project.records import Page, Split
from inktune.translation import tr, translated
from inktune.wording import count
from inktune_app.label.page_list import PageList
from inktune_app.shell.questions import confirm
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import busy_cursor


class PageEditing:
    def __init__(self, session: Session, pages: PageList) -> None:
        self._session, self._pages, self._project = session, pages, session.project

    def _change(self, make: Callable[[Sequence[Page]], Edit]) -> Edit | None:
        if not self._session.settle():
            return None
        with busy_cursor():
            return self._session.edit(make(self._pages.chosen_pages()))

    def turn(self, quarters: int) -> None:
        self._change(
            lambda pages: Edit(tr("Turn"), pages=tuple((p, replace(p, turn=(p.turn + quarters) % 4)) for p in pages))
        )

    def toggle_complete(self) -> None:
        self._change(
            lambda pages: change_pages(tr("Mark complete"), pages, complete=not all(p.complete for p in pages))
        )

    def move_to(self, split: Split) -> None:
        from inktune.project.splits import move_to_split  # late, since it brings in the decoder

        if edit := self._change(lambda pages: move_to_split(self._project, pages, split)):
            self._session.say(
                tr("Moved {pages} to {split}.", pages=count(len(edit.pages), "page"), split=translated(split))
            )

    def confirm_unseen(self) -> None:
        question = tr(
            "Confirm every suggestion on {pages} without looking? They will train, mistakes and all, but will never "
            "be used to score a model.",
            pages=count(len(self._pages.chosen_pages()), "page"),
        )
        if confirm(self._pages, question, tr("Confirm them")):
            self._change(lambda pages: labelling.confirm_pages_unseen(self._project, (page.id for page in pages)))

    def remove(self) -> None:
        pages = count(len(self._pages.chosen_pages()), "page")
        if confirm(
            self._pages,
            tr("Remove {pages} and their labels from the project? The scans stay.", pages=pages),
            tr("Remove"),
        ):
            self._change(lambda pages: labelling.remove_pages(self._project, pages))
