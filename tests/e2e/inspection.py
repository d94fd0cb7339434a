"""What a careful person would find wrong with a window or a dialog, found mechanically."""

from itertools import combinations

import numpy as np
from PySide6 import QtWidgets as W
from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QAccessible, QAction, QImage
from PySide6.QtTest import QTest

from inktune_app.shell.elided import ElidedLabel

SCREEN = QSize(1366, 768)
USABLE = QSize(1366, 688)  # without the task bar and title bar of Windows 11
CONTROLS = (
    W.QAbstractButton,
    W.QAbstractScrollArea,
    W.QAbstractSpinBox,
    W.QComboBox,
    W.QLineEdit,
    W.QSlider,
    W.QTabBar,
)
_LEAST_RING_CONTRAST = 3


def faults(top, room=USABLE):
    """Each names a widget. The focus is put back afterwards."""
    settle()
    widgets = [each for each in top.findChildren(W.QWidget) if each.isVisible() and each.window() is top]
    controls = [each for each in widgets if _is_control(each)]
    least = top.minimumSizeHint()
    found = [(top, "does not fit the screen")] * (_exceeds(top.size(), room) or _exceeds(least, USABLE))
    found += [(each, "is clipped") for each in widgets if _is_clipped(each)]
    found += [(each, "sticks out of its parent") for each in widgets if _sticks_out(each)]
    found += [(each, f"overlaps {_described(other)}") for each, other in _overlapping(top, widgets)]
    found += [(each, "has no accessible name") for each in controls if not _accessible_name(each)]
    found += [(each, "has rows that a screen reader cannot read") for each in controls if _has_mute_rows(each)]
    return [f"{_described(widget)} {fault}" for widget, fault in [*found, *_keyboard_faults(top, controls)]]


def settle():
    for _ in range(4):  # a layout's change reaches its parent one round later
        W.QApplication.processEvents()
        W.QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def contrast(first, second):
    """By WCAG 2, of sRGB colours or arrays of them."""
    shares = np.asarray([first, second]) / 255
    light = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)
    return (light.max(axis=0) + 0.05) / (light.min(axis=0) + 0.05)


def _described(widget):
    words = widget.accessibleName() or widget.property("text") or widget.property("placeholderText") or ""
    return f"{type(widget).__name__} “{words[:60]}” in {type(widget.parent()).__name__}"


def _exceeds(size, room):
    return size.boundedTo(room) != size


def _is_control(widget):
    """A part of one, such as a spin box's field or a table's header, is reached with it. A plot only shows."""
    is_part = isinstance(widget.parent(), CONTROLS) or type(widget).__name__ == "PlotWidget"
    if isinstance(widget, W.QScrollArea) and not _takes_tab(widget):  # it scrolls to the control that has the focus
        return not any(map(_takes_tab, widget.findChildren(W.QWidget)))
    return widget.isEnabled() and not is_part and (isinstance(widget, CONTROLS) or _takes_tab(widget))


def _takes_tab(widget):
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not widget.focusProxy()


def _is_clipped(widget):
    width_of = widget.fontMetrics().horizontalAdvance
    match widget:
        case W.QLabel() if not widget.pixmap().isNull() or not widget.text():
            return False
        case ElidedLabel() if widget.sizePolicy().horizontalPolicy() is W.QSizePolicy.Policy.Ignored:
            return False  # a user's name for something, in whatever room is left
        case W.QLabel() if widget.wordWrap():
            return widget.heightForWidth(widget.width()) > widget.height()
        case W.QAbstractButton() if widget.objectName() == "qt_toolbar_ext_button":
            return True
        case W.QLabel() | W.QAbstractButton():
            return not isinstance(widget.parent(), CONTROLS) and _exceeds(widget.sizeHint(), widget.size())
        case W.QComboBox():
            widget.initStyleOption(option := W.QStyleOptionComboBox())
            parts = W.QStyle.ComplexControl.CC_ComboBox, option, W.QStyle.SubControl.SC_ComboBoxEditField
            room = widget.style().subControlRect(*parts, widget).width()
            return width_of(widget.currentText() or widget.placeholderText()) > room
        case W.QLineEdit():
            return width_of(widget.placeholderText()) > widget.width() - 8
        case W.QTabBar():
            return widget.sizeHint().width() > widget.width()
        case W.QHeaderView() if widget.orientation() is Qt.Orientation.Horizontal:
            shown = [each for each in range(widget.count()) if not widget.isSectionHidden(each)]
            cannot_scroll = widget.parent().horizontalScrollBarPolicy() is Qt.ScrollBarPolicy.ScrollBarAlwaysOff
            narrow = any(widget.sectionSizeHint(each) > widget.sectionSize(each) for each in shown)
            return narrow or (cannot_scroll and widget.length() > widget.width())
        case W.QTreeView():
            columns = range(widget.model().columnCount())
            return not widget.wordWrap() and any(widget.sizeHintForColumn(i) > widget.columnWidth(i) for i in columns)
    return False


def _sticks_out(widget):
    parent = widget.parentWidget()
    if isinstance(area := parent.parentWidget(), W.QScrollArea) and area.widget() is widget:
        return widget.width() > parent.width()
    scrolls = isinstance(parent.parentWidget(), W.QAbstractScrollArea) or isinstance(widget, W.QSplitterHandle)
    return not (scrolls or widget.size().isEmpty() or parent.rect().contains(widget.geometry()))


def _overlapping(top, widgets):
    """Of those that a layout places, which leaves out overlays such as the focus ring."""
    for parent in (top, *widgets):
        children = [each for each in widgets if each.parent() is parent] if parent.layout() else []
        placed = [each for each in children if not each.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)]
        yield from ((a, b) for a, b in combinations(placed, 2) if a.geometry().intersects(b.geometry()))


def _accessible_name(control):
    interface = QAccessible.queryAccessibleInterface(control)
    if isinstance(control, W.QComboBox | W.QTabBar):  # on Linux, Qt gives the current item for their name
        labels = control.window().findChildren(W.QLabel)
        return control.accessibleName() or any(each.buddy() is control for each in labels)
    return any(map(str.isalnum, name := interface.text(QAccessible.Text.Name))) and name


def _has_mute_rows(control):
    if not isinstance(control, W.QAbstractItemView):
        return False
    row = max(control.currentIndex().row(), 0)
    cells = [cell for column in range(3) if (cell := control.model().index(row, column)).isValid()]
    return bool(cells) and not any(cell.data(Qt.ItemDataRole.AccessibleTextRole) or cell.data() for cell in cells)


def _keyboard_faults(top, controls):
    """Presses Tab until the focus comes round."""
    top.activateWindow()
    assert QTest.qWaitForWindowActive(top)
    before, stops = W.QApplication.focusWidget(), []
    while len(stops) <= len(controls) + 1:
        left = W.QApplication.focusWidget()
        focused = _look_of(left) if stops else None
        QTest.keyClick(left or top, Qt.Key.Key_Tab)
        if (now := W.QApplication.focusWidget()) is left and sum(map(_takes_tab, controls)) > 1:
            yield left, "traps the focus"
            return
        if stops and now is not left and not _differ_clearly(focused, _look_of(left)):
            yield left, "does not show that it has the focus"
        if now in stops:
            break
        stops.append(now)
    if before:
        before.setFocus()
    for each in controls:
        if each not in stops and not _has_keys(each, top):
            yield each, "cannot be reached by keyboard"


def _has_keys(control, top):
    if isinstance(control, W.QToolButton) and control.defaultAction():
        return bool(control.defaultAction().shortcuts())
    if isinstance(control, W.QTabBar):
        keyed = {each.text() for each in top.findChildren(QAction) if each.shortcuts()}
        return all(control.tabText(index) in keyed for index in range(control.count()))
    return False


def _look_of(widget):
    """Its top left corner, which any ring passes through."""
    top = widget.window()
    picture = top.grab(QRect(widget.mapTo(top, QPoint()), widget.size().boundedTo(QSize(40, 40)))).toImage()
    picture = picture.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(picture.constBits()).reshape(-1, 4)[:, :3]


def _differ_clearly(first, second):
    return first.shape == second.shape and (contrast(first, second) >= _LEAST_RING_CONTRAST).sum() >= 30
