"""Failures that a user can act on."""

import errno


class InktuneError(Exception):
    """Its message names the cause and the next step, and is shown to the user as it is."""


_NEXT_STEPS = {
    errno.ENOSPC: "Free some space on that disk and try again.",
    errno.EACCES: "Choose another folder, or close the program that holds the file.",
    errno.EPERM: "Choose another folder, or close the program that holds the file.",
    errno.EROFS: "Choose a folder that you can write to.",
}


def explain(error: BaseException) -> str:
    """The sentence that both front ends show in place of a traceback."""
    if isinstance(error, InktuneError):
        return str(error)
    if isinstance(error, MemoryError):
        return "The computer ran out of memory. Close other programs and try again."
    if isinstance(error, OSError) and error.strerror:
        where = f": {error.filename}" if error.filename else ""
        return f"{error.strerror}{where}. {_NEXT_STEPS.get(error.errno or 0, 'Check it and try again.')}"
    return f"Inktune met a fault of its own ({type(error).__name__}: {error}). Please report it."
