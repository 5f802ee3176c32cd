"""Runs one of KataGo's networks in PyTorch."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from boards import Outputs, compiled, pool, unpack
from teacher_file import Part


def placed(part: Any, device: torch.device) -> Any:
    """On a GPU the convolutions are in half precision."""
    if isinstance(part, dict):
        return {name: placed(value, device) for name, value in part.items()}
    if isinstance(part, list):
        return [placed(value, device) for value in part]
    if isinstance(part, Tensor) and part.dim() == 4:
        dtype = torch.half if device.type == "cuda" else torch.float
        return part.to(device, dtype).contiguous(memory_format=torch.channels_last)
    return part.to(device) if isinstance(part, Tensor) else part


def _activate(values: Tensor, is_mish: bool) -> Tensor:
    if not is_mish:
        return values.relu()
    grown = values.clamp(max=20).exp()  # tanh(softplus(x)), with one exponential
    ratio = grown * (grown + 2)
    return values * ratio / (ratio + 2)


@compiled
def _step(
    trunk: Tensor, more: Tensor | None, scale: Tensor, shift: Tensor, is_mish: bool, mask: Tensor
) -> tuple[Tensor | None, Tensor]:
    """A sum and its activation, in one pass over memory."""
    total = trunk if more is None else trunk + more
    active = (_activate(total.float() * scale + shift, is_mish) * mask).to(trunk.dtype)
    return None if more is None else total, active


def _normed(trunk: Tensor, more: Tensor | None, norm: Part, mask: Tensor) -> tuple[Tensor, Tensor]:
    total, active = _step(trunk, more, norm["scale"], norm["shift"], norm["mish"], mask)
    return trunk if total is None else total, active


def _convolve(boards: Tensor, weights: Tensor) -> Tensor:
    return functional.conv2d(boards, weights, padding=weights.shape[-1] // 2)


def _first_half(block: Part, active: Tensor, mask: Tensor) -> tuple[Tensor, Tensor | None]:
    """What the block's second filter takes, and what it has pooled."""
    middle, pooled, shift = _convolve(active, block["filter1"]), None, None
    if pooling := block["pooling"]:
        _, to_pool = _normed(_convolve(active, pooling["filter"]), None, pooling["norm"], mask)
        pooled = pool(to_pool, mask)
        shift = (pooled @ pooling["matrix"]).to(middle.dtype)[:, :, None, None]
    return _stack(block.get("blocks", []), middle, shift, block["norm2"], mask), pooled


def _stack(
    blocks: list[Part], trunk: Tensor, more: Tensor | None, last: Part, mask: Tensor
) -> Tensor:
    for block in blocks:
        trunk, active = _normed(trunk, more, block["norm1"], mask)
        more = _convolve(_first_half(block, active, mask)[0], block["filter2"])
    return _normed(trunk, more, last, mask)[1]


def _dense(layer: Part, values: Tensor) -> Tensor:
    return _activate(values @ layer["matrix"] + layer["bias"], layer["mish"])


@torch.no_grad()
def run(net: Part, points: Tensor, globals_: Tensor) -> Outputs:
    planes, mask = unpack(points, net["stem"].dtype)
    shift = (globals_ @ net["from_globals"]).to(planes.dtype)[:, :, None, None]
    trunk = _stack(net["blocks"], _convolve(planes, net["stem"]), shift, net["trunk_norm"], mask)
    middle, pooled = _first_half(net["policy"], trunk, mask)
    assert pooled is not None
    passing = _dense(net["pass_hidden"], pooled) if net["pass_hidden"] else pooled
    plays = _convolve(middle, net["to_policy"]).flatten(1).float()
    value = _normed(_convolve(trunk, net["value_filter"]), None, net["value_norm"], mask)[1]
    hidden = _dense(net["hidden"], pool(value, mask, is_for_value=True))
    return Outputs(
        torch.cat([plays, passing @ net["to_pass"]], 1),
        _convolve(value, net["to_ownership"]).flatten(1).float(),
        hidden @ net["to_outcome"][0] + net["to_outcome"][1],
        hidden @ net["to_scores"][0] + net["to_scores"][1],
    )
