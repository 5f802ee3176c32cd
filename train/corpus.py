"""The recorded games, split once and for all into those to learn from and those held out."""

import ctypes
import tarfile
import zlib
from pathlib import Path

ARCHIVES = ("pro-19x19", "pro-13x13", "pro-9x9", "ogs-9x9")
HELD_OUT = 32  # one game in so many, by a hash of its name


def load(library: ctypes.CDLL, folder: Path, *, held_out: bool) -> ctypes.c_void_p:
    """One side of the split, as corpus.h has it."""
    games = []
    for name in ARCHIVES:
        with tarfile.open(folder / f"{name}.tar.xz", "r|xz") as archive:
            for member in archive:
                is_held_out = zlib.crc32(member.name.encode()) % HELD_OUT == 0
                if is_held_out == held_out and (file := archive.extractfile(member)):
                    games.append(file.read())
    text = b"\n".join(games)
    library.corpus_new.restype = ctypes.c_void_p
    return ctypes.c_void_p(library.corpus_new(text, ctypes.c_size_t(len(text))))
