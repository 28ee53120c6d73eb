"""Write a file so that nobody, even after a crash, finds half of it."""

import contextlib
import errno
import os
import shutil
import uuid
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    """Write beside the file, then take its place in one step."""
    target = path.resolve()  # If it is a link, the link stays.
    draft = target.with_name(f".lib2048-{uuid.uuid4().hex}.tmp")
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, "Not a file that may be replaced")
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:  # Name the reader's file, and not our draft.
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
