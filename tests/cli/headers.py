"""What the public headers declare."""

import re

from harness import ROOT


def source():
    text = "".join(p.read_text(encoding="utf-8") for p in sorted(ROOT.glob("include/tengen/*.h")))
    return re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


def functions():
    return re.findall(r"^TG_API [^(]*?(\w+)\(", source(), re.MULTILINE)


def constants():
    found = re.findall(r"^#define (TG_\w+) +(.+)", source(), re.MULTILINE)
    return {n: v.strip() for n, v in found if n not in ("TG_VERSION", "TG_API", "TG_EXPORT")}
