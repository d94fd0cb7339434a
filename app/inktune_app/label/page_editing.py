"""Changing the pages that are chosen in the list."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from inktune.project import labelling
from inktune.project.edits import Edit, change_pages
from inktune.project.records import Page, Split
from inktune.project.store import Project
from inktune.translation import tr, translated
from inktune.wording import count
from inktune_app.label.page_list import PageList
from inktune_app.shell.questions import confirm
from inktune_app.shell.session import Session


class PageEditing:
    def __init__(self, session: Session, pages: PageList) -> None:
        self._session, self._pages = session, pages

    def _change(self, make: Callable[[Project, Sequence[Page]], Edit]) -> Edit | None:
        ids = self._pages.chosen_ids()
        return self._session.edit_many(lambda project: make(project, [*filter(None, map(project.page, ids))]))

    def turn(self, quarters: int) -> None:
        self._change(
            lambda _, pages: Edit(tr("Turn"), pages=tuple((p, replace(p, turn=(p.turn + quarters) % 4)) for p in pages))
        )

    def toggle_complete(self) -> None:
        self._change(
            lambda _, pages: change_pages(tr("Mark complete"), pages, complete=not all(p.complete for p in pages))
        )

    def move_to(self, split: Split) -> None:
        from inktune.project.splits import move_to_split  # late, since it brings in the decoder

        if edit := self._change(lambda project, pages: move_to_split(project, pages, split)):
            self._session.say(
                tr("Moved {pages} to {split}.", pages=count(len(edit.pages), "page"), split=translated(split))
            )

    def confirm_unseen(self) -> None:
        question = tr(
            "Confirm every suggestion on {pages} without looking? They will train, mistakes and all, but will never "
            "be used to score a model.",
            pages=count(len(self._pages.chosen_ids()), "page"),
        )
        if confirm(self._pages, question, tr("Confirm them")):
            self._change(lambda project, pages: labelling.confirm_pages_unseen(project, (page.id for page in pages)))

    def remove(self) -> None:
        pages = count(len(self._pages.chosen_ids()), "page")
        if confirm(
            self._pages,
            tr("Remove {pages} and their labels from the project? The scans stay.", pages=pages),
            tr("Remove"),
        ):
            self._change(labelling.remove_pages)
