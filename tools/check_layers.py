"""Checks that each part of the tree includes only what lies below it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = [
    "base",
    "board",
    "rules",
    "score",
    "record",
    "draw",
    "tactics",
    "network",
    "eval",
    "life",
    "judge",
    "engine",
    "review",
    "problem",
    "collection",
    "play",
]

# The layer that each public header belongs to.
HEADERS = {
    "base": ["base", "stop", "text"],
    "board": ["graph", "position"],
    "rules": ["rules", "result", "game", "clock", "census"],
    "score": ["count"],
    "record": ["record", "reader", "replay", "edit"],
    "draw": ["diagram", "drawing"],
    "tactics": ["tactics"],
    "network": ["network"],
    "life": ["life"],
    "judge": ["judge", "final_count"],
    "engine": ["engine"],
    "review": ["review"],
    "problem": ["problem", "exercise"],
    "collection": ["collection"],
    "play": ["table", "tengen"],
}
LAYER_OF_HEADER = {f"tengen/{name}.h": layer for layer, names in HEADERS.items() for name in names}

# The parts of the program that one may use besides itself and `common`.
ALSO_USES = {"terminal": ["review"]}

INCLUDE = re.compile(r'^#include (["<])(.+?)[">]', re.MULTILINE)
# The library never prints or exits, and takes memory in one place.
BANNED = re.compile(r"\b(printf|fprintf|puts|exit|abort|malloc|calloc|realloc|strdup|free)\(")


def library_faults(name: str, text: str) -> Iterator[str]:
    is_public = name.startswith("include/")
    layer = LAYER_OF_HEADER.get(name.removeprefix("include/")) if is_public else name.split("/")[1]
    if layer not in LAYERS:
        yield "belongs to no layer"
        return
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    for quote, header in INCLUDE.findall(text):
        if quote == '"' and (is_public or header.split("/")[0] not in allowed):
            yield f"may not include {header}"
        if header.startswith("tengen/") and LAYER_OF_HEADER.get(header) not in allowed:
            yield f"may not include {header}"
    if name != "src/base/heap.c":
        code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
        yield from (f"may not call {call}()" for call in BANNED.findall(code))


def program_faults(root: Path, name: str, text: str) -> Iterator[str]:
    part = name.split("/")[1]
    usable = [part, "common", *ALSO_USES.get(part, [])]
    for quote, header in INCLUDE.findall(text):
        is_own = ".." not in header and (root / "app" / header).is_file()
        may_use = part in ("cli", "manual") or header.split("/")[0] in usable
        if quote == '"' and not (is_own and may_use):
            yield f"may not include {header}"
    if "open_memstream(&" in text:
        yield "may not call open_memstream(), which drops text unseen: use open_text_stream()"


def faults(root: Path) -> Iterator[str]:
    for folder in ("include", "src", "app"):
        for path in sorted((root / folder).rglob("*.[ch]")):
            name, text = path.relative_to(root).as_posix(), path.read_text(encoding="utf-8")
            found = (
                program_faults(root, name, text) if folder == "app" else library_faults(name, text)
            )
            yield from (f"{name}: {fault}" for fault in found)


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1]
    found = list(faults(root))
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
