"""The 3x3 convolution: by PyTorch, or on a processor by winograd.c once that is loaded.

Boards are by position, row, column and channel. Weights are a matrix whose rows go by row, column
and input, as in KataGo's files.
"""

import ctypes
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

_kernels: ctypes.CDLL | None = None


def use_kernels(library: Path | None) -> None:
    global _kernels
    _kernels = ctypes.CDLL(str(library.resolve())) if library else None


def convolve(
    boards: Tensor, weights: Tensor, bias: Tensor | None = None, onto: Tensor | None = None
) -> Tensor:
    """Convolves relu(boards + bias), or without a bias the boards themselves, and adds `onto`."""
    if bias is not None:
        bias = bias.expand(len(boards), -1).contiguous()
    if _kernels and boards.is_cpu:
        terms = (_TO_TERMS @ weights.view(9, -1)).view(49, boards.shape[3], -1)
        return _Winograd.apply(boards.contiguous(), terms, bias, onto)
    if bias is not None:
        boards = torch.relu(boards + bias[:, None, None])
    taps = weights.view(3, 3, boards.shape[3], -1).permute(3, 2, 0, 1)
    result = functional.conv2d(boards.permute(0, 3, 1, 2), taps, padding=1).permute(0, 2, 3, 1)
    return result if onto is None else result + onto


def _filter_transform() -> Tensor:
    """A filter's values at each pair of points and at infinity, scaled to fit winograd.c."""
    points = [1, 2, 0.5]
    rows = []
    for point in points:
        first, second = (point**2 - other**2 for other in points if other != point)
        scale = 2 * point * first * second
        rows += [[(sign * point) ** power / scale for power in range(3)] for sign in (1, -1)]
    along_one_axis = torch.tensor([*rows, [0, 0, 1]])
    return torch.kron(along_one_axis, along_one_axis)


_TO_TERMS = _filter_transform()


class _Layer(ctypes.Structure):
    _fields_ = [(name, ctypes.c_void_p) for name in ("input", "bias")] + [
        (name, ctypes.c_int32) for name in ("positions", "size", "inputs", "outputs")
    ]


def _address(array: Tensor | None) -> ctypes.c_void_p:
    return ctypes.c_void_p(None if array is None else array.data_ptr())


def _call(
    name: str, boards: Tensor, bias: Tensor | None, outputs: int, *more: Tensor | None
) -> None:
    positions, size, _, inputs = boards.shape
    if max(inputs, outputs) > 96 or any(count % 16 and count % 24 for count in (inputs, outputs)):
        raise ValueError("winograd.c takes up to 96 channels, in multiples of 16 or 24")
    layer = _Layer(_address(boards), _address(bias), positions, size, inputs, outputs)
    getattr(_kernels, name)(ctypes.byref(layer), *map(_address, more))


class _Winograd(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, boards: Tensor, terms: Tensor, bias: Tensor | None, onto: Tensor | None
    ) -> Tensor:
        ctx.save_for_backward(boards, terms, bias)
        result = torch.empty(*boards.shape[:3], terms.shape[2])
        onto = None if onto is None else onto.contiguous()
        _call("winograd_forward", boards, bias, terms.shape[2], terms, onto, result)
        return result

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        boards, terms, bias = ctx.saved_tensors
        of_result, of_terms = gradients[0].contiguous(), torch.zeros_like(terms)
        of_boards = torch.empty(0 if bias is None else boards.shape)
        of_bias = torch.zeros(0 if bias is None else bias.shape)
        arrays = (terms.mT.contiguous(), of_result, of_terms, of_boards, of_bias)
        _call("winograd_backward", boards, bias, terms.shape[2], *arrays)
        found = (of_boards, of_terms, of_bias, of_result)
        return tuple(
            it if need else None for it, need in zip(found, ctx.needs_input_grad, strict=True)
        )
