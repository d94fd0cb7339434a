"""Failures that a user can act on."""

import errno

from inktune.translation import tr


class InktuneError(Exception):
    """Its message names the cause and the next step, and is shown to the user as it is."""


def _next_step(error: OSError) -> str:
    """Not a constant, since this module is imported before the window's language is settled."""
    match error.errno:
        case errno.ENOSPC:
            return tr("Free some space on that disk and try again.")
        case errno.EACCES | errno.EPERM:
            return tr("Choose another folder, or close the program that holds the file.")
        case errno.EROFS:
            return tr("Choose a folder that you can write to.")
    return tr("Check it and try again.")


def explain(error: BaseException) -> str:
    """The sentence that both front ends show in place of a traceback."""
    if isinstance(error, InktuneError):
        return str(error)
    if isinstance(error, MemoryError):
        return tr("The computer ran out of memory. Close other programs and try again.")
    if isinstance(error, OSError) and error.strerror:
        where = f": {error.filename}" if error.filename else ""
        return tr("{cause}{where}. {advice}", cause=error.strerror, where=where, advice=_next_step(error))
    return tr(
        "Inktune met a fault of its own ({error}: {cause}). Please report it.",
        error=type(error).__name__,
        cause=error,
    )
