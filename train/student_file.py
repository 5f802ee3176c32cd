"""Writes the student in version 10 of KataGo's format, with its large arrays in 8 bits."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor

from boards import GLOBALS, PLANES
from student import MIDDLE, POOLED, TRUNK, Inner, Network

GROUP = 64  # weights that share a step, as src/network/model_reader.c reads them
SMALLEST = 2048  # array that is put in 8 bits

# A file is lines of text and arrays.
Pieces = Iterator[str | Tensor]


def _convolution(weights: Tensor) -> Pieces:
    outputs, side, _, inputs = weights.shape
    yield from (f"convolution\n{side} {side} {inputs} {outputs} 1 1", weights.permute(1, 2, 3, 0))


def _product(weights: Tensor, bias: Tensor | None = None) -> Pieces:
    yield from (f"matrix\n{weights.shape[0]} {weights.shape[1]}", weights)
    if bias is not None:
        yield from (f"bias\n{len(bias)}", bias)


def _activation(bias: Tensor) -> Pieces:
    mean, variance = torch.zeros_like(bias), torch.ones_like(bias)
    yield from (f"norm\n{len(bias)} 1e-20 0 1", mean, variance, bias, "relu")


def _inner(block: Inner) -> Pieces:
    yield f"{'gpool' if block.pools else 'ordinary'}_block\ninner"
    yield from _activation(block.bias1)
    yield from _convolution(block.filter1.weights()[: block.width])
    if block.pools:
        yield from _convolution(block.filter1.weights()[block.width :])
        yield from _activation(block.pool_bias)
        yield from _product(block.from_pool)
    yield from _activation(block.bias2)
    yield from _convolution(block.filter2.weights())


def _pieces(net: Network) -> Pieces:
    yield f"10\n{PLANES}\n{GLOBALS}"
    yield f"trunk\n{len(net.blocks)} {TRUNK} {MIDDLE} {MIDDLE - POOLED} {POOLED} {POOLED}"
    yield from _convolution(net.stem.filter.weights()[..., :PLANES])
    yield from _product(net.stem.from_globals)
    for number, block in enumerate(net.blocks, 1):
        yield f"nested_bottleneck_block\nblock{number}\n{len(block.inner)}"
        yield from _activation(block.bias1)
        yield from _convolution(block.narrow.weights())
        for inner in block.inner:
            yield from _inner(inner)
        yield from _activation(block.bias2)
        yield from _convolution(block.widen.weights())
    heads = net.heads
    plays, pooled, value = heads.filter.weights().split(heads.WIDTHS)
    yield from _activation(heads.trunk_bias)
    yield "policy_head"
    yield from (*_convolution(plays), *_convolution(pooled), *_activation(heads.pool_bias))
    yield from (*_product(heads.from_pool), *_activation(heads.policy_bias))
    yield from _convolution(heads.to_human().view(1, 1, 1, -1))
    yield from _product(heads.to_pass)
    yield "value_head"
    yield from (*_convolution(value), *_activation(heads.value_bias))
    yield from (*_product(heads.to_hidden, heads.hidden_bias), "relu")
    yield from _product(heads.to_outcome, heads.outcome_bias)
    yield from _product(heads.to_scores, heads.scores_bias)
    yield from _convolution(heads.to_ownership.view(1, 1, 1, -1))


def _encoded(array: Tensor) -> bytes:
    numbers = array.cpu().flatten()
    if len(numbers) < SMALLEST:
        return b"@BIN@" + numbers.numpy().tobytes()
    parts = [b"@I8@"]
    for group in numbers.split(GROUP):
        step = group.abs().max().clamp(min=1e-20) / 127
        parts += [step.numpy().tobytes(), (group / step).round().char().numpy().tobytes()]
    return b"".join(parts)


@torch.no_grad()
def write(net: Network, path: Path) -> None:
    name = f"tengen-b{len(net.blocks)}c{TRUNK}nbt"
    lines = [it.encode() if isinstance(it, str) else _encoded(it) for it in (name, *_pieces(net))]
    path.with_suffix(".part").write_bytes(b"\n".join(lines) + b"\n")
    path.with_suffix(".part").replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the NAME.pt of a run")
    parser.add_argument("output", type=Path)
    args, net = parser.parse_args(), Network()
    net.load_state_dict(torch.load(args.weights, "cpu"))
    write(net, args.output)


if __name__ == "__main__":
    main()
