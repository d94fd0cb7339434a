"""Commands that first ask for something."""

from PySide6.QtWidgets import QWidget

from inktune.project.records import Kind, only
from inktune.project.search import tags
from inktune.translation import tr
from inktune_app.label.box_editing import BoxEditing
from inktune_app.label.place import Place
from inktune_app.shell.questions import ask_text
from inktune_app.shell.widgets import show_dialog


def ask_for_tag(parent: QWidget, place: Place, editing: BoxEditing) -> None:
    if box := place.box:
        question = tr("A tag for the selected boxes, such as “total”. Leave it empty for none.")
        ask_text(parent, tr("Tag"), question, box.tag, editing.tag, ["", *tags(place.session.project)])


def ask_for_transcript(parent: QWidget, place: Place) -> None:
    from inktune_app.label.transcript_dialog import TranscriptDialog

    if not only(Kind.TEXT, place.boxes):
        place.session.say(tr("A transcript needs lines to go into. Read this page first (Ctrl+Shift+R)."))
    elif place.session.settle():
        show_dialog(TranscriptDialog(parent, place))
