"""The recorded games, split once and for all into those to learn from and those held out."""

import re
import tarfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path

ARCHIVES = {19: ["pro-19x19"], 13: ["pro-13x13"], 9: ["pro-9x9", "ogs-9x9"]}
HELD_OUT = 32  # one game in so many, by a hash of its name


@dataclass
class Games:
    """The SGF text of the games on one size of board."""

    training: list[bytes] = field(default_factory=list)
    held_out: list[bytes] = field(default_factory=list)


def read(folder: Path, size: int) -> Games:
    games = Games()
    for name in ARCHIVES.get(size, []):
        with tarfile.open(folder / f"{name}.tar.xz", "r|xz") as archive:
            for member in archive:
                if file := archive.extractfile(member) if member.isfile() else None:
                    text = file.read()
                    stated = re.search(rb"SZ\[(\d+)\]", text)
                    if (int(stated[1]) if stated else 19) != size:
                        raise ValueError(f"{member.name} is not a game on {size}x{size}")
                    is_held_out = zlib.crc32(member.name.encode()) % HELD_OUT == 0
                    (games.held_out if is_held_out else games.training).append(text)
    return games
