"""What the window expects of a workspace."""

from PySide6.QtWidgets import QWidget

from inktune.translation import term
from inktune_app.shell.session import Session

# Each is imported and built when it is first shown, which keeps the start quick.
WORKSPACES = {
    term("Label"): "inktune_app.label.workspace:LabelWorkspace",
    term("Train"): "inktune_app.train.workspace:TrainWorkspace",
    term("Review"): "inktune_app.review.workspace:ReviewWorkspace",
    term("Models"): "inktune_app.models.workspace:ModelsWorkspace",
}


class Workspace(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def reveal(self, what: object) -> None:
        """Called each time it comes to the front, with what another workspace wants shown, or None."""

    def shut_down(self) -> None:
        """Called before the project closes."""
