"""Brings the translation files up to date with the source: `python -m tests.translation.update`.

lupdate alone would miss terms and counted nouns, and would file one message under each class that uses it. So the
messages are collected here, and lupdate merges them into each language's file.
"""

import ast
import subprocess
import sysconfig
import tempfile
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from inktune.translation import COUNTS, ENGLISH, LANGUAGES, MESSAGES, TERMS

ROOT = Path(__file__).parents[2]
FILES = {code: ROOT / f"resources/inktune_resources/translations/{code}.ts" for code in LANGUAGES if code != ENGLISH}
Key = tuple[str, str, str]  # context, source and meaning


@cache
def modules() -> dict[str, ast.Module]:
    files = sorted([*(ROOT / "app").rglob("*.py"), *(ROOT / "engines").rglob("*.py")])
    return {file.relative_to(ROOT).as_posix(): ast.parse(file.read_bytes()) for file in files}


@cache
def calls() -> list[tuple[str, ast.Call]]:
    return [(file, node) for file, tree in modules().items() for node in ast.walk(tree) if isinstance(node, ast.Call)]


def messages() -> set[Key]:
    found = set()
    for _, call in calls():
        match call:
            case ast.Call(ast.Name("tr"), [ast.Constant(source), *meaning]):
                found.add((MESSAGES, source, ast.literal_eval(meaning[0]) if meaning else ""))
            case ast.Call(ast.Name("term"), [ast.Constant(source)]):
                found.add((TERMS, source, ""))
            case ast.Call(ast.Name("countable"), [ast.Constant(noun)]):
                found |= {(TERMS, noun, ""), (COUNTS, "{number} " + noun, "")}
            case ast.Call(ast.Name("count"), [_, ast.Constant(noun), *_]):
                found.add((COUNTS, "{number} " + noun, ""))
    return found


def _write_template(file: Path) -> None:
    root, contexts = ElementTree.Element("TS", version="2.1"), {}
    for name, source, meaning in sorted(messages()):
        if name not in contexts:
            contexts[name] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[name], "name").text = name
        message = ElementTree.SubElement(contexts[name], "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "comment").text = meaning
        ElementTree.SubElement(message, "translation", type="unfinished")
    ElementTree.ElementTree(root).write(file, "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        _write_template(template := Path(folder, "messages.ts"))
        lupdate = Path(sysconfig.get_path("scripts"), "pyside6-lupdate")
        for code, file in FILES.items():
            options = ["-no-obsolete", "-locations", "none", "-target-language", code]
            subprocess.run([lupdate, template, *options, "-ts", file], check=True)
