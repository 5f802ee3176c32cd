"""Batches of boards of any size on a square canvas, and what every network does with them."""

import ctypes
import functools
from typing import NamedTuple

import torch
from torch import Tensor

PLANES, GLOBALS, LEGAL_BIT = 22, 19, 30
PADDED_PLANES = 32  # a width that tensor cores like
ILLEGAL_LOGIT = -1e4
UNIT = 20  # points, of a raw score

compiled = torch.compile(dynamic=False, disable=not torch.cuda.is_available())


def set_up_device() -> torch.device:
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    torch._dynamo.config.recompile_limit = torch._dynamo.config.accumulated_recompile_limit = 512
    torch.set_num_threads(1)
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Outputs(NamedTuple):
    """Raw, as KataGo's file format defines them."""

    policy: Tensor  # for each point and the pass
    ownership: Tensor
    outcome: Tensor  # win, loss, no result
    scores: Tensor  # mean, spread, lead; from version 9 also doubt, value error, score error


def address(tensor: Tensor) -> ctypes.c_void_p:
    return ctypes.c_void_p(tensor.data_ptr())


@functools.cache
def _all_symmetries(side: int, device: torch.device) -> Tensor:
    grid = torch.arange(side * side, device=device).view(side, side)
    turns = [face.rot90(turn).flatten() for face in (grid, grid.T) for turn in range(4)]
    return torch.nn.functional.pad(torch.stack(turns), (0, 1), value=side * side)


def symmetries(count: int, side: int, device: torch.device) -> Tensor:
    """Taken at random. Each tells, for every point and then the pass, where it comes from."""
    return _all_symmetries(side, device)[torch.randint(8, (count,), device=device)]


def permuted(points: Tensor, sources: Tensor) -> Tensor:
    return points.flatten(1).gather(1, sources[:, :-1]).view(points.shape)


def unpack(points: Tensor, dtype: torch.dtype) -> tuple[Tensor, Tensor]:
    """The input planes, channels last in memory, and the mask of the board."""
    bits = torch.arange(PADDED_PLANES, device=points.device, dtype=torch.int32)
    planes = ((points[..., None] >> bits) & 1) * (bits < PLANES)
    return planes.to(dtype).permute(0, 3, 1, 2), (points & 1).to(dtype)[:, None]


def only_legal(policy: Tensor, points: Tensor) -> Tensor:
    is_legal = ((points.flatten(1) >> LEGAL_BIT) & 1).bool()
    return policy.where(torch.nn.functional.pad(is_legal, (0, 1), value=True), ILLEGAL_LOGIT)


def pool(boards: Tensor, mask: Tensor, is_for_value: bool = False) -> Tensor:
    """Of boards that are zero outside the mask, and over -1 inside it."""
    boards, mask = boards.float(), mask.float()
    area = mask.sum((2, 3))
    mean, size = boards.sum((2, 3)) / area, (area.sqrt() - 14) / 10
    last = mean * (size * size - 0.1) if is_for_value else (boards + (mask - 1)).amax((2, 3))
    return torch.cat([mean, mean * size, last], 1)
