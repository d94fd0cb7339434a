"""Failures that a user can act on."""

import errno

from inktune.translation import tr


class InktuneError(Exception):
    """Its message names the cause and the next step, and is shown to the user as it is."""


_NEXT_STEPS = {
    errno.ENOSPC: tr("Free some space on that disk and try again."),
    errno.EACCES: tr("Choose another folder, or close the program that holds the file."),
    errno.EPERM: tr("Choose another folder, or close the program that holds the file."),
    errno.EROFS: tr("Choose a folder that you can write to."),
}


def explain(error: BaseException) -> str:
    """The sentence that both front ends show in place of a traceback."""
    if isinstance(error, InktuneError):
        return str(error)
    if isinstance(error, MemoryError):
        return tr("The computer ran out of memory. Close other programs and try again.")
    if isinstance(error, OSError) and error.strerror:
        where = f": {error.filename}" if error.filename else ""
        return tr(
            "{cause}{where}. {advice}",
            cause=error.strerror,
            where=where,
            advice=_NEXT_STEPS.get(error.errno or 0, tr("Check it and try again.")),
        )
    return tr(
        "Inktune met a fault of its own ({error}: {error2}). Please report it.",
        error=type(error).__name__,
        error2=error,
    )
