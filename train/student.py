"""The network to be trained: nested bottleneck blocks, with biases in place of batch norms."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from boards import GLOBALS, PADDED_PLANES, Outputs, pool, unpack

TRUNK, MIDDLE, POOLED = 128, 64, 16
BLOCKS_POOL = (False, True, False, True, False, True)
POLICY, POLICY_POOLED, VALUE, HIDDEN = 32, 32, 64, 128


class Filter(nn.Module):
    """A convolution. The optimiser keeps the norm of its direction; the gains carry its size."""

    def __init__(self, inputs: int, outputs: int, side: int, gain: float = 1) -> None:
        super().__init__()
        spread = math.sqrt(2 / (inputs * side * side))
        self.direction = nn.Parameter(torch.randn(outputs, side, side, inputs) * spread)
        self.input_gains = nn.Parameter(torch.ones(inputs))
        self.output_gains = nn.Parameter(torch.full((outputs,), float(gain)))

    def weights(self) -> Tensor:
        return self.direction * self.input_gains * self.output_gains[:, None, None, None]

    def forward(self, boards: Tensor) -> Tensor:
        weights = self.weights().to(boards.dtype).permute(0, 3, 1, 2)
        return functional.conv2d(boards, weights, padding=weights.shape[-1] // 2)


def _matrix(inputs: int, outputs: int, gain: float) -> nn.Parameter:
    return nn.Parameter(torch.randn(inputs, outputs) * gain / math.sqrt(inputs))


def _bias(channels: int) -> nn.Parameter:
    return nn.Parameter(torch.zeros(channels))


def _active(boards: Tensor, bias: Tensor, mask: Tensor) -> Tensor:
    return ((boards.float() + bias[..., None, None]).relu() * mask).to(boards.dtype)


class Inner(nn.Module):
    """Two 3x3 convolutions. If it pools, some channels between them become a bias for the rest."""

    def __init__(self, pools: bool) -> None:
        super().__init__()
        self.pools, self.width = pools, MIDDLE - POOLED * pools
        self.bias1, self.filter1 = _bias(MIDDLE), Filter(MIDDLE, MIDDLE, 3)
        self.bias2, self.filter2 = _bias(self.width), Filter(self.width, MIDDLE, 3, 0.4)
        if pools:
            self.pool_bias, self.from_pool = _bias(POOLED), _matrix(3 * POOLED, self.width, 0.1)

    def forward(self, trunk: Tensor, mask: Tensor) -> Tensor:
        middle, shift = self.filter1(_active(trunk, self.bias1, mask)), self.bias2
        if self.pools:
            middle, pooled = middle.split([self.width, POOLED], 1)
            pooled = pool(_active(pooled.float(), self.pool_bias, mask), mask)
            shift = shift + pooled @ self.from_pool
        return trunk + self.filter2(_active(middle, shift, mask))


class Block(nn.Module):
    def __init__(self, pools: bool) -> None:
        super().__init__()
        self.bias1, self.narrow = _bias(TRUNK), Filter(TRUNK, MIDDLE, 1, 0.8)
        self.inner = nn.ModuleList([Inner(pools), Inner(False)])
        self.bias2, self.widen = _bias(MIDDLE), Filter(MIDDLE, TRUNK, 1, 0.3)

    def forward(self, trunk: Tensor, mask: Tensor) -> Tensor:
        middle = self.narrow(_active(trunk, self.bias1, mask))
        for inner in self.inner:
            middle = inner(middle, mask)
        return trunk + self.widen(_active(middle, self.bias2, mask))


class Stem(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.filter = Filter(PADDED_PLANES, TRUNK, 3, 2)
        self.from_globals = _matrix(GLOBALS, TRUNK, 0.5)

    def forward(self, points: Tensor, globals_: Tensor) -> tuple[Tensor, Tensor]:
        planes, mask = unpack(points, torch.bfloat16 if points.is_cuda else torch.float)
        shift = (globals_ @ self.from_globals)[:, :, None, None]
        return (self.filter(planes) + shift).to(planes.dtype), mask


class Heads(nn.Module):
    WIDTHS = (POLICY, POLICY_POOLED, VALUE)

    def __init__(self) -> None:
        super().__init__()
        self.trunk_bias, self.filter = _bias(TRUNK), Filter(TRUNK, sum(self.WIDTHS), 1, 0.6)
        self.policy_bias, self.pool_bias, self.value_bias = map(_bias, self.WIDTHS)
        self.from_pool = _matrix(3 * POLICY_POOLED, POLICY, 0.1)
        self.to_policy, self.to_pass = _matrix(POLICY, 1, 0.5), _matrix(3 * POLICY_POOLED, 1, 0.1)
        self.to_human_difference = _matrix(POLICY, 1, 0)
        self.to_hidden, self.hidden_bias = _matrix(3 * VALUE, HIDDEN, 1), _bias(HIDDEN)
        self.to_outcome, self.outcome_bias = _matrix(HIDDEN, 3, 0.2), _bias(3)
        self.to_scores, self.scores_bias = _matrix(HIDDEN, 6, 0.2), _bias(6)
        self.to_ownership = _matrix(VALUE, 1, 0.2)

    def forward(self, trunk: Tensor, mask: Tensor) -> tuple[Outputs, Tensor]:
        """The outputs, and the logits of the human policy."""
        heads = self.filter(_active(trunk, self.trunk_bias, mask)).float()
        plays, pooled, value = heads.split(self.WIDTHS, 1)
        pooled = pool(_active(pooled, self.pool_bias, mask), mask)
        plays = _active(plays, pooled @ self.from_pool + self.policy_bias, mask)
        value = _active(value, self.value_bias, mask)
        hidden = (pool(value, mask, is_for_value=True) @ self.to_hidden + self.hidden_bias).relu()
        policy, human = (
            torch.cat([(plays * weights[..., None]).sum(1).flatten(1), pooled @ self.to_pass], 1)
            for weights in (self.to_policy, self.to_human())
        )
        outputs = Outputs(
            policy,
            (value * self.to_ownership[..., None]).sum(1).flatten(1),
            hidden @ self.to_outcome + self.outcome_bias,
            hidden @ self.to_scores + self.scores_bias,
        )
        return outputs, human

    def to_human(self) -> Tensor:
        """The policy that the file has. The teacher's is there to train the channels they share."""
        return self.to_policy + self.to_human_difference


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem, self.heads = Stem(), Heads()
        self.blocks = nn.ModuleList(Block(pools) for pools in BLOCKS_POOL)

    def forward(self, points: Tensor, globals_: Tensor) -> tuple[Outputs, Tensor]:
        trunk, mask = self.stem(points, globals_)
        for block in self.blocks:
            trunk = block(trunk, mask)
        return self.heads(trunk, mask)
