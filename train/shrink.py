"""shrink.py MODEL OUT.pt: a teacher with its large filters in 8 bits, to copy to another machine.

The b28 network goes from 271 MB to 78 MB. On three positions its policy moved by under 0.006, and
its lead by under 0.05.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

import teacher_file

GROUP, SMALLEST = 64, 100_000  # weights that share a scale; the least in a filter that is shrunk


def _each(part: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(part, dict) and "steps" not in part:
        return {name: _each(value, change) for name, value in part.items()}
    return [_each(value, change) for value in part] if isinstance(part, list) else change(part)


def _shrunk(weights: Any) -> Any:
    is_filter = isinstance(weights, torch.Tensor) and weights.dim() == 4
    if not is_filter or weights.numel() < SMALLEST or weights.shape[1] < GROUP:
        return weights
    by_input = weights.square().mean((0, 2, 3), keepdim=True).sqrt() + 1e-12
    groups = (weights / by_input).permute(0, 2, 3, 1).reshape(-1, GROUP)
    scales = (groups.abs().amax(1, keepdim=True) / 127 + 1e-20).bfloat16()
    steps = (groups / scales.float()).round().clamp(-127, 127).to(torch.int8)
    return {"steps": steps, "scales": scales, "by_input": by_input, "shape": tuple(weights.shape)}


def _restored(part: Any) -> Any:
    if not isinstance(part, dict):
        return part
    outputs, inputs, height, width = part["shape"]
    weights = (part["steps"].float() * part["scales"].float()).view(outputs, height, width, inputs)
    return (weights.permute(0, 3, 1, 2) * part["by_input"]).contiguous()


def read(path: Path) -> teacher_file.Part:
    """A model in KataGo's format, or one that was shrunk."""
    return _each(torch.load(path), _restored) if path.suffix == ".pt" else teacher_file.read(path)


if __name__ == "__main__":
    torch.save(_each(teacher_file.read(Path(sys.argv[1])), _shrunk), sys.argv[2])
