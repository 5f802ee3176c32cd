"""The network as a binary file in version 8 of KataGo's format, and back."""

from collections.abc import Iterator
from pathlib import Path

import numpy
import torch
from torch import Tensor

from model import CHANNELS, GLOBALS, PADDED_PLANES, PLANES, POOLED, Block, Network

# A file is lines of text and arrays. Each array here is a view of the network's own weights.
Pieces = Iterator[str | Tensor]
MARK = b"@BIN@"
EPSILON = 1e-20


def _convolution(name: str, weights: Tensor, side: int = 1) -> Pieces:
    inputs = weights[..., 0].numel() // side**2
    yield f"{name}\n{side} {side} {inputs} {weights.shape[-1]} 1 1"
    yield weights


def _matrix(name: str, weights: Tensor) -> Pieces:
    yield f"{name}\n{weights.shape[0]} {weights.shape[1]}"
    yield weights


def _dense(name: str, weights: Tensor, bias: Tensor) -> Pieces:
    yield from _matrix(name, weights)
    yield f"{name}/bias\n{len(bias)}"
    yield bias


def _activation(name: str, bias: Tensor) -> Pieces:
    """A batch norm with a mean of 0, a variance of 1 and no scale; then a ReLU."""
    yield f"{name}/norm\n{len(bias)} {EPSILON} 0 1"
    yield from (torch.zeros_like(bias), torch.ones_like(bias), bias)
    yield f"{name}/relu"


def _block(name: str, block: Block) -> Pieces:
    yield f"{'gpool' if block.pools else 'ordinary'}_block\n{name}"
    yield from _activation(f"{name}/1", block.bias1)
    yield from _convolution(f"{name}/1", block.filter1[:, : block.middle], 3)
    if block.pools:
        yield from _convolution(f"{name}/pool", block.filter1[:, block.middle :], 3)
        yield from _activation(f"{name}/pool", block.pool_bias)
        yield from _matrix(f"{name}/from_pool", block.from_pool)
    yield from _activation(f"{name}/2", block.bias2)
    yield from _convolution(f"{name}/2", block.filter2, 3)


def _pieces(net: Network) -> Pieces:
    yield f"8\n{PLANES}\n{GLOBALS}"
    yield f"trunk\n{len(net.blocks)} {CHANNELS} {CHANNELS} {CHANNELS - POOLED} {POOLED} {POOLED}"
    yield from _convolution("stem", net.stem.view(9, PADDED_PLANES, -1)[:, :PLANES], 3)
    yield from _matrix("globals", net.from_globals)
    for number, block in enumerate(net.blocks, 1):
        yield from _block(f"block{number}", block)
    yield from _activation("trunk", net.trunk_bias)

    yield "policy_head"
    yield from _convolution("policy", net.policy_filter)
    yield from _convolution("policy/pool", net.pool_filter)
    yield from _activation("policy/pool", net.pool_bias)
    yield from _matrix("policy/from_pool", net.from_pool)
    yield from _activation("policy", net.policy_bias)
    yield from _convolution("plays", net.to_policy)
    yield from _matrix("pass", net.to_pass)

    yield "value_head"
    yield from _convolution("value", net.value_filter)
    yield from _activation("value", net.value_bias)
    yield from _dense("hidden", net.to_hidden, net.hidden_bias)
    yield "hidden/relu"
    yield from _dense("outcome", net.to_outcome, net.outcome_bias)
    yield from _dense("scores", net.to_scores, net.scores_bias)
    yield from _convolution("ownership", net.to_ownership)


def _line(piece: str | Tensor) -> bytes:
    if isinstance(piece, str):
        return piece.encode() + b"\n"
    return MARK + bytes(piece.detach().cpu().numpy().astype("<f4").tobytes()) + b"\n"


def write(net: Network, name: str, path: Path) -> None:
    part = path.with_suffix(".part")
    part.write_bytes(b"".join(map(_line, [name, *_pieces(net)])))
    part.replace(path)


@torch.no_grad()
def read(net: Network, path: Path) -> str:
    """Loads a file that write() made for a network of this shape, and returns its name."""
    name, _, rest = path.read_bytes().partition(b"\n")
    for piece in _pieces(net):
        expected = _line(piece)
        found, rest = rest[: len(expected)], rest[len(expected) :]
        start = expected if isinstance(piece, str) else MARK
        if len(found) != len(expected) or not found.startswith(start):
            raise ValueError(f"{path} is not a network of the shape in model.py")
        if not isinstance(piece, str):
            values = numpy.frombuffer(found[len(MARK) : -1], "<f4")
            piece.copy_(torch.tensor(values).view(piece.shape))
    return name.decode()
