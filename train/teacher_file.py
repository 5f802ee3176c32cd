"""Reads a binary model in KataGo's format."""

import gzip
import re
from pathlib import Path
from typing import Any

import numpy
import torch
from torch import Tensor
from torch.nn import functional

from boards import PADDED_PLANES, PLANES

Part = dict[str, Any]


class _Reader:
    WORD = re.compile(rb"\s*(\S+)")

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        self.data, self.at = gzip.decompress(data) if path.suffix == ".gz" else data, 0
        self.version = int(self.words(4)[1])

    def words(self, count: int) -> list[bytes]:
        found = []
        for _ in range(count):
            match = self.WORD.match(self.data, self.at)
            assert match, "the model is truncated"
            found.append(match[1])
            self.at = match.end()
        return found

    def array(self, *shape: int) -> Tensor:
        start, count = self.data.index(b"@BIN@", self.at) + 5, int(numpy.prod(shape))
        self.at = start + 4 * count
        return torch.tensor(numpy.frombuffer(self.data, "<f4", count, start)).view(shape)

    def convolution(self) -> Tensor:
        return self.array(*map(int, self.words(7)[1:5])).permute(3, 2, 0, 1).contiguous()

    def matrix(self) -> Tensor:
        return self.array(*map(int, self.words(3)[1:]))

    def bias(self) -> Tensor:
        return self.array(int(self.words(2)[1]))

    def is_mish(self) -> bool:
        return self.words(2 if self.version >= 11 else 1)[-1] == b"ACTIVATION_MISH"

    def norm(self) -> Part:
        _, count, epsilon, has_scale, has_shift = self.words(5)
        shape = int(count), 1, 1
        mean, deviation = self.array(*shape), (self.array(*shape) + float(epsilon)).sqrt()
        scale = (self.array(*shape) if int(has_scale) else 1) / deviation
        shift = (self.array(*shape) if int(has_shift) else 0) - mean * scale
        return {"scale": scale, "shift": shift, "mish": self.is_mish()}

    def pooling(self) -> Part:
        return {"filter": self.convolution(), "norm": self.norm(), "matrix": self.matrix()}

    def block(self) -> Part:
        kind = self.words(2)[0]
        count = int(self.words(1)[0]) if kind == b"nested_bottleneck_block" else 0
        return {
            "norm1": self.norm(),
            "filter1": self.convolution(),
            "pooling": self.pooling() if kind == b"gpool_block" else None,
            "blocks": [self.block() for _ in range(count)],
            "norm2": self.norm(),
            "filter2": self.convolution(),
        }

    def hidden(self) -> Part:
        return {"matrix": self.matrix(), "bias": self.bias(), "mish": self.is_mish()}


def read(path: Path) -> Part:
    file = _Reader(path)
    scales = [*map(float, file.words(7))] if file.version >= 13 else [20, 20, 20, 20, 40, 0.25, 30]
    file.words(8 if file.version >= 15 else 0)
    count = int(file.words(13 if file.version >= 15 else 7)[1])
    return {
        "version": file.version,
        "scales": scales,
        "stem": functional.pad(file.convolution(), (0, 0, 0, 0, 0, PADDED_PLANES - PLANES)),
        "from_globals": file.matrix(),
        "blocks": [file.block() for _ in range(count)],
        "trunk_norm": file.norm(),
        "policy_head": file.words(1),
        "policy": {"filter1": file.convolution(), "pooling": file.pooling(), "norm2": file.norm()},
        "to_policy": file.convolution()[:1],
        "pass_hidden": file.hidden() if file.version >= 15 else None,
        "to_pass": file.matrix()[:, :1],
        "value_head": file.words(1),
        "value_filter": file.convolution(),
        "value_norm": file.norm(),
        "hidden": file.hidden(),
        "to_outcome": [file.matrix(), file.bias()],
        "to_scores": [file.matrix(), file.bias()],
        "to_ownership": file.convolution(),
    }
