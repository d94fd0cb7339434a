"""Every command of the Label workspace, with its keys. The menus, the toolbar and the list of keys come from here.

A text field keeps the keys that it uses, so plain letters, Delete and Ctrl+A work only outside one.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from inktune.project import shaping
from inktune.project.records import Kind, Split
from inktune.translation import term, tr, translated
from inktune_app.label.asking import ask_for_tag, ask_for_transcript
from inktune_app.label.pointer import Tool
from inktune_app.label.viewport import Fit
from inktune_app.shell.widgets import action

if TYPE_CHECKING:
    from inktune_app.label.workspace import LabelWorkspace

# What the text field, the canvas and the mouse do themselves.
OTHER_KEYS = {
    "Proofread": [
        (tr("Confirm the line and go on"), "Enter"),
        (tr("Line before or after, while typing"), tr("Up, Down")),
        (tr("Leave the text for the page"), "Esc"),
        (tr("Type a character from the palette"), tr("Alt+1 to Alt+9")),
        (tr("Undo, redo"), "Ctrl+Z, Ctrl+Y"),
    ],
    "Draw": [
        (tr("Nudge by 1 or by 10 pixels"), tr("Arrows, Shift+arrows")),
        (tr("Select several"), tr("Ctrl+click, Shift+drag")),
        (tr("Move one corner of a rectangle alone"), tr("Shift+drag it")),
    ],
    "Kind": [(tr("Give a picture a class"), tr("1 to 9; Alt+1 to Alt+9 while typing"))],
    "View": [(tr("Zoom"), tr("Ctrl+wheel")), (tr("Pan"), tr("Wheel, drag the page, right-drag"))],
}


def commands(workspace: "LabelWorkspace") -> dict[str, list[QAction]]:
    def command(text: str, run: Callable[[], object], *keys: str) -> QAction:
        made = action(workspace, text, run, *keys)
        made.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        made.setToolTip(f"{text} ({', '.join(keys)})" if keys else text)
        workspace.sheets.desk.addAction(made)
        return made

    def announced(text: str, run: Callable[[], object], *keys: str) -> QAction:
        """One that a letter, meant for the text, could set off."""

        def run_and_tell() -> None:
            done, is_typing = workspace.session.history.done, workspace.editor.shown_field.hasFocus()
            before = done[-1] if done else None
            run()
            if done and done[-1] is not before and not is_typing:
                workspace.session.say(tr("Done: {step}. Ctrl+Z undoes it.", step=done[-1].name))

        return command(text, run_and_tell, *keys)

    def of(kind: Kind, made: QAction) -> QAction:
        """The toolbar hides it until the project has this kind in use."""
        made.setData(kind.value)
        return made

    place, canvas, proof = workspace.place, workspace.canvas, workspace.proofreading
    boxes, pages, reading = workspace.box_editing, workspace.page_editing, workspace.page_reading
    confirm_page = command(tr("Confirm the page and go on"), proof.confirm_page, "Ctrl+Return")
    confirm_in_view = command(tr("Confirm the lines in view in the list"), proof.confirm_in_view, "Shift+Return")
    for each in (confirm_page, confirm_in_view):
        each.setAutoRepeat(False)
    straighten = command(tr("Straighten the pages"), workspace.toggle_straightening, "Ctrl+Alt+S")
    straighten.setCheckable(True)
    straighten.setChecked(place.scans.straightened)
    return {
        term("Proofread"): [
            command(tr("Edit the text"), workspace.edit_text, "F2", "Ctrl+E"),
            command(tr("Go to the least sure line"), proof.least_sure, "F3"),
            announced(tr("Mark unreadable"), proof.mark_unreadable, "F4", "U"),
            confirm_in_view,
            confirm_page,
            command(tr("Take back the confirmation"), boxes.unconfirm, "Ctrl+Shift+U"),
            command(tr("Previous page"), partial(place.flip, -1), "PgUp", "A"),
            command(tr("Next page"), partial(place.flip, 1), "PgDown", "D"),
            command(tr("Search the pages"), workspace.search, "/", "Ctrl+L"),
            command(tr("List the keys"), workspace.show_keys, "?"),
        ],
        term("Draw"): [
            command(tr("Select"), partial(workspace.choose_tool, Tool.SELECT), "S"),
            command(tr("Rectangle"), partial(workspace.choose_tool, Tool.RECTANGLE), "W"),
            command(tr("Slanted"), partial(workspace.choose_tool, Tool.SLANTED), "E"),
            command(tr("Four points"), partial(workspace.choose_tool, Tool.FOUR_POINTS), "Q", "Home"),
            *(
                command(tr("Arrows move corner {i}", i=i + 1), partial(boxes.choose_corner, i), key)
                for i, key in enumerate("ZXCV")
            ),
            command(tr("Arrows move the whole box"), partial(boxes.choose_corner, None), "B"),
        ],
        term("Box"): [
            announced(tr("Turn the reading direction"), partial(boxes.change, shaping.turn_direction), "F6", "R"),
            command(tr("Read again"), workspace.live_reader.read_again, "Ctrl+R"),
            command(tr("Split at the caret or the pointer"), workspace.split, "F7"),
            announced(tr("Merge (one box: with the next)"), boxes.merge, "F8", "M"),
            command(tr("Duplicate"), boxes.duplicate, "Ctrl+D", "Ctrl+C"),
            command(tr("Rotate left"), partial(boxes.rotate, -0.5), "["),
            command(tr("Rotate right"), partial(boxes.rotate, 0.5), "]"),
            command(tr("Grow"), partial(boxes.change, lambda chosen: shaping.grow(chosen, 1)), "Ctrl+K"),
            command(tr("Make a rectangle"), partial(boxes.change, shaping.make_rectangles), "Ctrl+T"),
            command(tr("Tag…"), partial(ask_for_tag, workspace, place, boxes), "F9", "T"),
            command(tr("Earlier in the reading order"), partial(boxes.move_in_order, -1), "Alt+Up"),
            command(tr("Later in the reading order"), partial(boxes.move_in_order, 1), "Alt+Down"),
            command(tr("Select all"), lambda: place.select([box.id for box in place.boxes]), "Ctrl+A"),
            announced(tr("Delete"), boxes.delete, "Del", "Backspace", "Ctrl+Shift+Backspace"),
        ],
        term("Kind"): [
            of(Kind.TEXT, command(tr("Draw text"), partial(workspace.choose_kind, Kind.TEXT), "L")),
            of(Kind.FORMULA, command(tr("Draw formulas"), partial(workspace.choose_kind, Kind.FORMULA), "F")),
            of(Kind.PICTURE, command(tr("Draw pictures"), partial(workspace.choose_kind, Kind.PICTURE), "P")),
            of(Kind.TEXT, announced(tr("Make it text"), partial(boxes.change_kind, Kind.TEXT), "Shift+L")),
            of(Kind.FORMULA, announced(tr("Make it a formula"), partial(boxes.change_kind, Kind.FORMULA), "Shift+F")),
            of(Kind.PICTURE, announced(tr("Make it a picture"), partial(boxes.change_kind, Kind.PICTURE), "Shift+P")),
            of(Kind.PICTURE, command(tr("The whole page as a picture"), workspace.box_whole_page, "O", "F12")),
            of(
                Kind.FORMULA,
                command(tr("Suggest formulas"), partial(workspace.suggesting.start, Kind.FORMULA), "Ctrl+M"),
            ),
            of(Kind.PICTURE, command(tr("Picture grid"), workspace.sheets.show_grid, "G", "Ctrl+Shift+G")),
        ],
        term("Page"): [
            command(tr("Read all pages"), partial(reading.read_all, workspace), "Ctrl+Shift+A"),
            command(tr("Read this page"), reading.read_page, "Ctrl+Shift+R"),
            command(
                tr("Read the selected pages"),
                lambda: reading.read(workspace.pages.chosen_ids()),
            ),
            command(tr("Undo the last reading"), reading.undo),
            command(tr("Paste a transcript…"), partial(ask_for_transcript, workspace, place), "Ctrl+Shift+V"),
            command(tr("Sort the lines into reading order"), boxes.sort, "Ctrl+B"),
            command(tr("Turn left"), partial(pages.turn, -1), "Ctrl+Alt+L"),
            command(tr("Turn right"), partial(pages.turn, 1), "Ctrl+Alt+R"),
            command(tr("Mark complete, or not"), pages.toggle_complete, "Ctrl+Shift+C"),
            *(
                command(tr("Move to {split}", split=translated(split)), partial(pages.move_to, split))
                for split in Split
            ),
            command(tr("Select all pages in the list"), workspace.pages.table.selectAll),
            command(tr("Confirm without looking…"), pages.confirm_unseen),
            command(tr("Remove from the project…"), pages.remove, "Ctrl+Shift+D"),
        ],
        term("View"): [
            command(tr("Zoom in"), partial(canvas.zoom, 1.4), "Ctrl++", "Ctrl+=", "+"),
            command(tr("Zoom out"), partial(canvas.zoom, 1 / 1.4), "Ctrl+-", "-"),
            command(tr("Actual size"), lambda: canvas.zoom(1 / canvas.view.scale), "Ctrl+0"),
            command(tr("Fit the page"), partial(canvas.fit, Fit.PAGE), "Ctrl+F"),
            command(tr("Fit the width"), partial(canvas.fit, Fit.WIDTH), "Ctrl+Shift+F"),
            command(tr("Zoom to the box"), canvas.zoom_to_box, "Ctrl+G"),
            command(tr("Hide or show the boxes"), canvas.toggle_boxes, "Ctrl+H"),
            straighten,
        ],
    }
