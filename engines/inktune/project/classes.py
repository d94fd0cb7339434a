"""The classes of pictures. A picture box's label is its class, so a class exists while a box names it."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from inktune.errors import InktuneError
from inktune.project.edits import Edit, by_hand
from inktune.project.first_boxes import of_kind
from inktune.project.labelling import confirm, retyped
from inktune.project.records import UNREADABLE, Box, Kind, Origin, as_line
from inktune.project.store import Project
from inktune.translation import tr

KEYS = range(1, 10)
_KEYS_SETTING = "class_keys"  # by name, also of classes that are gone, since undo may bring them back


def class_named(text: str, confirmed: bool, origin: str) -> str:
    """Nothing for a name that was only begun, or for an unreadable picture."""
    name = as_line(text)
    return name if name != UNREADABLE and (confirmed or origin != Origin.TYPED) else ""


def give_class(boxes: Iterable[Box], name: str, seen: Collection[int]) -> Edit:
    """And confirm it. Where it is what was suggested, `seen` is as for `confirm`."""
    if not (name := as_line(name)):
        raise InktuneError(tr("Type a class for the picture, or press a class's number."))
    pictures = [box for box in boxes if box.kind is Kind.PICTURE]
    changed = ((box, by_hand(retyped(box, name), confirmed=True)) for box in pictures if as_line(box.text) != name)
    return Edit(tr("Give a class"), tuple(changed)) + confirm((b for b in pictures if as_line(b.text) == name), seen)


def begin_class(box: Box, text: str) -> Edit:
    """Keeps a name that was typed but not confirmed, without making a class of it."""
    differs = as_line(text) != as_line(box.text)
    return Edit(tr("Type"), ((box, by_hand(retyped(box, text), confirmed=False)),) if differs else ())


def rename_classes(project: Project, names: Collection[str], new_name: str) -> Edit:
    """Several names, or a new name that is taken, merge. Suggestions follow, and stay suggestions."""
    if (new_name := as_line(new_name)) in ("", UNREADABLE):
        raise InktuneError(tr("A class needs a name, other than {unreadable}.", unreadable=UNREADABLE))
    old = set(map(as_line, names)) - {new_name}
    found = project.db.execute(f"SELECT id, text FROM box WHERE {of_kind(project, Kind.PICTURE)}")
    boxes = filter(None, (project.box(box_id) for box_id, text in found if as_line(text) in old))
    return Edit(tr("Rename a class"), tuple((box, by_hand(box, text=new_name)) for box in boxes))


def class_keys(project: Project, names: Sequence[str]) -> dict[int, str]:
    """The number key of each class that has one. A class keeps its key, and a new one takes a free key."""
    given: dict[str, int] = project.setting(_KEYS_SETTING, {})
    present = set(names)
    keys = {key: name for name, key in given.items() if name in present}  # of two claims, the later wins
    free = sorted(set(KEYS) - keys.keys(), key=lambda key: (key in given.values(), key))
    if new := dict(zip(free, (name for name in names if name not in keys.values()), strict=False)):
        with project.db.only_if_free():
            for key, name in new.items():
                give_key(project, name, key)
    return dict(sorted((keys | new).items()))


def give_key(project: Project, name: str, key: int) -> None:
    """It takes the key from the class that has it."""
    others = {each: its_key for each, its_key in project.setting(_KEYS_SETTING, {}).items() if each != name}
    project.set_setting(_KEYS_SETTING, others | {name: key})


def pass_key_on(project: Project, keys: Mapping[int, str], names: Collection[str], new_name: str) -> None:
    """Before classes are renamed: the new name gets the first of their keys, unless it has its own."""
    if new_name not in keys.values() and (theirs := [key for key, name in keys.items() if name in names]):
        give_key(project, new_name, theirs[0])
