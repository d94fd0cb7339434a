"""Everything that can be trained. A new task is one package and one line here."""

import pkgutil
from functools import cache
from typing import TYPE_CHECKING, cast

from inktune.errors import InktuneError
from inktune.translation import tr

if TYPE_CHECKING:
    from inktune.models.catalog import Role
    from inktune.training.task import Task

TASKS = {
    "recognition": "inktune.tasks.recognition:TASK",
    "detection": "inktune.tasks.detection:TASK",
    "formula": "inktune.tasks.formula:TASK",
    "classification": "inktune.tasks.classification:TASK",
    "synthesis": "inktune.tasks.synthesis:TASK",
}
DEFAULT_TASK = "recognition"


@cache
def get_task(name: str) -> "Task":
    if name not in TASKS:
        raise InktuneError(tr("There is no task “{name}”. Choose from: {tasks}.", name=name, tasks=", ".join(TASKS)))
    return cast("Task", pkgutil.resolve_name(TASKS[name]))


def task_for(role: "Role") -> "Task":
    return next(task for task in map(get_task, TASKS) if task.role is role)
