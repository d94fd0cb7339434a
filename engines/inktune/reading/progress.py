"""What a project remembers of its latest reading. Light enough for the window."""

from inktune.project.store import Project

_UNFINISHED, _SKIPS_LABELLED = "reading_unfinished", "reading_skips_labelled"


def begin(project: Project, resumable: bool, skip_labelled: bool) -> None:
    """From here on, undo goes back to this moment."""
    with project.db.transaction():
        project.db.execute("DELETE FROM replaced_suggestions")
        project.set_setting(_UNFINISHED, resumable)
        project.set_setting(_SKIPS_LABELLED, skip_labelled)


def end(project: Project) -> None:
    project.set_setting(_UNFINISHED, False)


def is_unfinished(project: Project) -> bool:
    return bool(project.setting(_UNFINISHED))


def skips_labelled(project: Project) -> bool:
    return bool(project.setting(_SKIPS_LABELLED))


def undoable_pages(project: Project) -> list[int]:
    return [row[0] for row in project.db.execute("SELECT page_id FROM replaced_suggestions")]
