"""What the public headers declare, as one fact to a line."""

import re

from harness import ROOT

# The library hands these over one at a time, so they may gain fields at the end.
GROWING = re.compile(
    "tg_(analysis|count|cycle|diagram|drawing|group|preset|replay|review|rule_option|sketch"
    "|solution|survey|verdict)"
)


def source():
    text = "".join(p.read_text(encoding="utf-8") for p in sorted(ROOT.glob("include/tengen/*.h")))
    return re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


def tidy(code):
    return " ".join(code.split()).replace("( ", "(")


def unnamed(declaration):
    """A declaration without the names of its parameters, which are no promise."""
    return re.sub(r"(?<=[\w*]) ?(?<=[ *])\w+(?=[,)\[])(?=[^(]*\);?$)", "", tidy(declaration))


def functions():
    return re.findall(r"^TG_API [^(]*?(\w+)\(", source(), re.MULTILINE)


def constants():
    found = re.findall(r"^#define (TG_\w+) +(.+)", source(), re.MULTILINE)
    return {n: v.strip() for n, v in found if n not in ("TG_VERSION", "TG_API", "TG_EXPORT")}


def declarations():
    text = source()
    for declaration in re.findall(r"^TG_API ([^;]+);", text, re.MULTILINE):
        yield f"function {unnamed(declaration)}"
    for declaration in re.findall(r"^typedef ([^{;]+);", text, re.MULTILINE):
        yield f"typedef {unnamed(declaration)}"
    for name, value in constants().items():
        yield f"constant {name} {value}"
    for name, body in re.findall(r"typedef enum (\w+) {(.*?)}", text, re.DOTALL):
        yield from (f"enum {name} {tidy(value)}" for value in body.split(","))


def fields(body):
    """The name and the declaration of each field of a struct."""
    for line in map(tidy, body.split(";")[:-1]):
        if callback := re.search(r"\(\*(\w+)\)", line):
            yield callback[1], unnamed(line)
            continue
        kind, names = re.fullmatch(r"((?:const )?\w+) (.+)", line).groups()
        for name in names.split(", "):
            yield re.search(r"(\w+)(\[.*)?$", name)[1], f"{kind} {name}"


def layout_program():
    """A C program that prints where each field of each struct lies."""
    lines = []
    for name, body in re.findall(r"typedef struct (\w+) {(.*?)}", source(), re.DOTALL):
        if not GROWING.fullmatch(name):
            lines.append(f'printf("struct {name} has %zu bytes\\n", sizeof({name}));')
        lines += [
            f'printf("struct {name} at %3zu: {declared}\\n", offsetof({name}, {field}));'
            for field, declared in fields(body)
            if field != "reserved"
        ]
    return "\n".join(
        ["#include <stdio.h>", "#include <tengen/tengen.h>", "int main(void) {", *lines, "}"]
    )
