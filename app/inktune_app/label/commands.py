"""Every command of the Label workspace, with its keys. The menus, the toolbar and the list of keys come from here.

A text field keeps the keys that it uses, so plain letters, Delete, End and Ctrl+A work only outside one.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from inktune.project import shaping
from inktune.project.records import Kind, Split
from inktune_app.label.asking import ask_for_tag, ask_for_transcript
from inktune_app.label.pointer import Tool
from inktune_app.label.viewport import Fit
from inktune_app.shell.widgets import action

if TYPE_CHECKING:
    from inktune_app.label.workspace import LabelWorkspace

# What the text field, the canvas and the mouse do themselves.
OTHER_KEYS = {
    "Proofread": [
        ("Confirm the line and go on", "Enter"),
        ("Confirm the lines in view in the list", "Shift+Enter"),
        ("Line before or after, while typing", "Up, Down"),
        ("Leave the text for the page", "Esc"),
        ("Type a character from the palette", "Alt+1 to Alt+9"),
        ("Undo, redo", "Ctrl+Z, Ctrl+Y"),
    ],
    "Draw": [
        ("Nudge by 1 or by 10 pixels", "Arrows, Shift+arrows"),
        ("Select several", "Ctrl+click, Shift+drag"),
        ("Move one corner of a rectangle alone", "Shift+drag it"),
    ],
    "Kind": [("Give a picture a class", "1 to 9; Alt+1 to Alt+9 while typing")],
    "View": [("Zoom", "Ctrl+wheel"), ("Pan", "Wheel, drag the page, right-drag")],
}


def commands(workspace: "LabelWorkspace") -> dict[str, list[QAction]]:
    def command(text: str, run: Callable[[], object], *keys: str) -> QAction:
        made = action(workspace, text, run, *keys)
        made.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        made.setToolTip(f"{text} ({', '.join(keys)})" if keys else text)
        workspace.sheets.desk.addAction(made)
        return made

    def of(kind: Kind, made: QAction) -> QAction:
        """The toolbar hides it until the project has this kind in use."""
        made.setData(kind.value)
        return made

    place, canvas, proof = workspace.place, workspace.canvas, workspace.proofreading
    boxes, pages, reading = workspace.box_editing, workspace.page_editing, workspace.page_reading
    confirm_page = command("Confirm the page and go on", proof.confirm_page, "Ctrl+Return", "End")
    confirm_page.setAutoRepeat(False)
    straighten = command("Straighten the pages", workspace.toggle_straightening, "Ctrl+Alt+S")
    straighten.setCheckable(True)
    straighten.setChecked(place.scans.straightened)
    return {
        "Proofread": [
            command("Edit the text", workspace.edit_text, "F2", "Ctrl+E"),
            command("Go to the least sure line", proof.least_sure, "F3"),
            command("Mark unreadable", proof.mark_unreadable, "F4", "U"),
            confirm_page,
            command("Take back the confirmation", boxes.unconfirm, "Ctrl+Shift+U"),
            command("Previous page", partial(place.flip, -1), "PgUp", "A"),
            command("Next page", partial(place.flip, 1), "PgDown", "D"),
            command("Search the pages", workspace.search, "/", "Ctrl+L"),
            command("List the keys", workspace.show_keys, "?"),
        ],
        "Draw": [
            command("Select", partial(workspace.choose_tool, Tool.SELECT), "S"),
            command("Rectangle", partial(workspace.choose_tool, Tool.RECTANGLE), "W"),
            command("Slanted", partial(workspace.choose_tool, Tool.SLANTED), "E"),
            command("Four points", partial(workspace.choose_tool, Tool.FOUR_POINTS), "Q", "Home"),
            *(
                command(f"Arrows move corner {i + 1}", partial(boxes.choose_corner, i), key)
                for i, key in enumerate("ZXCV")
            ),
            command("Arrows move the whole box", partial(boxes.choose_corner, None), "B"),
        ],
        "Box": [
            command("Turn the reading direction", partial(boxes.change, shaping.turn_direction), "F6", "R"),
            command("Read again", workspace.live_reader.read_again, "Ctrl+R"),
            command("Split at the caret or the pointer", workspace.split, "F7"),
            command("Merge (one box: with the next)", boxes.merge, "F8", "M"),
            command("Duplicate", boxes.duplicate, "Ctrl+D", "Ctrl+C"),
            command("Rotate left", partial(boxes.rotate, -0.5), "["),
            command("Rotate right", partial(boxes.rotate, 0.5), "]"),
            command("Grow", partial(boxes.change, lambda chosen: shaping.grow(chosen, 1)), "Ctrl+K"),
            command("Make a rectangle", partial(boxes.change, shaping.make_rectangles), "Ctrl+T"),
            command("Tag…", partial(ask_for_tag, workspace, place, boxes), "F9", "T"),
            command("Earlier in the reading order", partial(boxes.move_in_order, -1), "Alt+Up"),
            command("Later in the reading order", partial(boxes.move_in_order, 1), "Alt+Down"),
            command("Select all", lambda: place.select([box.id for box in place.boxes]), "Ctrl+A"),
            command("Delete", boxes.delete, "Del", "Backspace", "Ctrl+Shift+Backspace"),
        ],
        "Kind": [
            of(Kind.TEXT, command("Draw text", partial(workspace.choose_kind, Kind.TEXT), "L")),
            of(Kind.FORMULA, command("Draw formulas", partial(workspace.choose_kind, Kind.FORMULA), "F")),
            of(Kind.PICTURE, command("Draw pictures", partial(workspace.choose_kind, Kind.PICTURE), "P")),
            of(Kind.TEXT, command("Make it text", partial(boxes.change_kind, Kind.TEXT), "Shift+L")),
            of(Kind.FORMULA, command("Make it a formula", partial(boxes.change_kind, Kind.FORMULA), "Shift+F")),
            of(Kind.PICTURE, command("Make it a picture", partial(boxes.change_kind, Kind.PICTURE), "Shift+P")),
            of(Kind.PICTURE, command("The whole page as a picture", workspace.box_whole_page, "O", "F12")),
            of(Kind.FORMULA, command("Suggest formulas", partial(workspace.suggesting.start, Kind.FORMULA), "Ctrl+M")),
            of(Kind.PICTURE, command("Picture grid", workspace.sheets.show_grid, "G", "Ctrl+Shift+G")),
        ],
        "Page": [
            command("Read all pages", reading.read_all, "Ctrl+Shift+A"),
            command("Read this page", reading.read_page, "Ctrl+Shift+R"),
            command("Undo the last reading", reading.undo),
            command("Paste a transcript…", partial(ask_for_transcript, workspace, place), "Ctrl+Shift+V"),
            command("Sort the lines into reading order", boxes.sort, "Ctrl+B"),
            command("Turn left", partial(pages.turn, -1), "Ctrl+Alt+L"),
            command("Turn right", partial(pages.turn, 1), "Ctrl+Alt+R"),
            command("Mark complete, or not", pages.toggle_complete, "Ctrl+Shift+C"),
            *(command(f"Move to {split}", partial(pages.move_to, split)) for split in Split),
            command("Select all pages in the list", workspace.pages.table.selectAll),
            command("Confirm without looking…", pages.confirm_unseen),
            command("Remove from the project…", pages.remove, "Ctrl+Shift+D"),
        ],
        "View": [
            command("Zoom in", partial(canvas.zoom, 1.4), "Ctrl++", "Ctrl+=", "+"),
            command("Zoom out", partial(canvas.zoom, 1 / 1.4), "Ctrl+-", "-"),
            command("Actual size", lambda: canvas.zoom(1 / canvas.view.scale), "Ctrl+0"),
            command("Fit the page", partial(canvas.fit, Fit.PAGE), "Ctrl+F"),
            command("Fit the width", partial(canvas.fit, Fit.WIDTH), "Ctrl+Shift+F"),
            command("Zoom to the box", canvas.zoom_to_box, "Ctrl+G"),
            command("Hide or show the boxes", canvas.toggle_boxes, "Ctrl+H"),
            straighten,
        ],
    }
