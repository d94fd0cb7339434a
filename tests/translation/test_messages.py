"""Every message that a user reads can be translated, and is."""

import ast
import re
from xml.etree import ElementTree

import pytest

from inktune.translation import TERMS
from tests.translation.update import FILES, calls, messages, modules

PLACEHOLDER = re.compile(r"(?<!\{)\{(\w+)([^{}]*)\}")
# The places of the arguments that a user reads.
SHOWN = {
    **dict.fromkeys(("Note", "Progress", "Pace", "Finished", "Failed", "Finding", "finding", "Edit"), (0,)),
    **dict.fromkeys(("label", "button", "menu_button", "start_job", "say", "complain", "addItem", "addRow"), (0,)),
    **dict.fromkeys(("setText", "setToolTip", "setPlaceholderText", "setAccessibleName", "QCheckBox"), (0,)),
    **dict.fromkeys(("action", "named", "left_out", "addTab"), (1,)),
    "LeftOut": (0, 1),
    "Option": (0, 1),
}
SENTENCE = re.compile(r"^\W*[A-Z][a-z]*( \S+){2,}[.?] ?$")
CAPTION = re.compile(r"^\W*[A-Z][a-z]+( |…|$)|[a-z]{2} [a-z]{2}")
NAMES = {"Inktune", " – Inktune", "Fusion", "Pixels", "UTF-8", "CSV (*.csv)", "JSON (*.json)", "Focal CTC"}
KEYS = {"Enter", "Esc", "End", "Home", "Del", "Backspace", "Space", "0 (Alt+0)"}
# Model cards and exported text are read elsewhere, and the command line's help is English.
STAYS_ENGLISH = {"_origin", "_card", "register", "_register_eval", "_parser", "_info"}


def _name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _literals(node):
    """Those that an expression passes on as they are."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.JoinedStr(parts):
            return ["".join(part.value if isinstance(part, ast.Constant) else "0" for part in parts)]
        case ast.IfExp(_, one, other) | ast.BinOp(one, _, other):
            return _literals(one) + _literals(other)
        case ast.BoolOp(_, parts):
            return [text for part in parts for text in _literals(part)]
    return []


def _unmarked(node):
    """Every literal below it, but for docstrings and what is marked for translation."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Attribute(_, "setStyleSheet") | ast.Name("TypeVar")):
            return
        case ast.arg() | ast.Call(ast.Attribute(_, "add_argument")):
            return
        case ast.FunctionDef(name) if name in STAYS_ENGLISH:
            return
        case ast.Constant() | ast.JoinedStr():
            yield from _literals(node)
        case ast.Call(ast.Name("tr" | "term" | "countable" | "count"), _, values):
            for value in values:
                yield from _unmarked(value)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _unmarked(child)


def _errors():
    classes = [node for tree in modules().values() for node in tree.body if isinstance(node, ast.ClassDef)]
    names = {"InktuneError"}
    while more := {each.name for each in classes if names & set(map(ast.unparse, each.bases))} - names:
        names |= more
    return names


@pytest.mark.parametrize("code", FILES)
def test_every_message_is_translated_with_the_same_placeholders_and_none_is_stale(code):
    found = {
        (context.findtext("name"), each.findtext("source"), each.findtext("comment", "")): each.find("translation")
        for context in ElementTree.parse(FILES[code]).getroot()
        for each in context.iter("message")
    }
    assert found.keys() == messages(), "Run `python -m tests.translation.update`."
    assert [key for key, translation in found.items() if translation.get("type") or not translation.text] == []
    for (_, source, _), translation in found.items():
        assert set(PLACEHOLDER.findall(translation.text)) == set(PLACEHOLDER.findall(source)), source
        if PLACEHOLDER.search(source):
            assert not {"{", "}"} & set(PLACEHOLDER.sub("", translation.text)), source


def test_a_message_is_a_literal_and_gets_a_value_for_each_placeholder():
    for file, call in calls():
        if _name(call) in ("tr", "term", "countable"):
            where = f"{file}:{call.lineno}"
            assert all(isinstance(each, ast.Constant) for each in call.args), where
            if _name(call) == "tr":
                wanted = {name for name, _ in PLACEHOLDER.findall(call.args[0].value)}
                assert wanted == {each.arg for each in call.keywords}, where


def test_no_error_event_or_widget_is_given_untranslated_words():
    shown = SHOWN | dict.fromkeys(_errors(), (0,))
    bypassing = [
        f"{file}:{call.lineno}: {text}"
        for file, call in calls()
        for place in shown.get(_name(call), ())
        for argument in call.args[place : place + 1]
        for text in _literals(argument)
        if re.search("[A-Za-z]{2}", text) and text not in NAMES | KEYS
    ]
    assert bypassing == []


def test_no_sentence_and_no_caption_of_the_window_bypasses_translation():
    allowed = NAMES | KEYS | {source for context, source, _ in messages() if context == TERMS}
    bypassing = [
        f"{file}: {text}"
        for file, tree in modules().items()
        for text in _unmarked(tree)
        if (SENTENCE if file.startswith("engines") else CAPTION).search(text)
        and text not in allowed
        and not text.startswith("SELECT ")
    ]
    assert bypassing == []
