"""The network: KataGo's residual design, small, with plain biases in place of batch norms."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from convolution import convolve

PLANES, GLOBALS = 22, 19
PADDED_PLANES = 24  # for winograd.c
CHANNELS, POOLED = 48, 16
BLOCKS_POOL = (False, False, True, False, True)
POLICY, VALUE, HIDDEN = 32, 32, 64  # the widths of the heads
SCORE_UNIT = 20  # points


class Outputs(NamedTuple):
    """Raw, as the file format defines them."""

    policy: Tensor  # for each point and the pass
    ownership: Tensor
    outcome: Tensor  # win, loss, no result
    scores: Tensor  # mean, spread, lead, and one that is not used


def matrix(inputs: int, outputs: int, gain: float = math.sqrt(2)) -> nn.Parameter:
    return nn.Parameter(torch.randn(inputs, outputs) * gain / math.sqrt(inputs))


def bias(channels: int) -> nn.Parameter:
    return nn.Parameter(torch.zeros(channels))


def pool(boards: Tensor, is_for_value: bool = False) -> Tensor:
    size = (boards.shape[1] - 14) / 10
    points = boards.flatten(1, 2)
    mean = points.sum(1) / points.shape[1]
    last = mean * (size * size - 0.1) if is_for_value else points.max(1).values
    return torch.cat([mean, mean * size, last], 1)


class Block(nn.Module):
    """Two convolutions. If it pools, some channels between them become a bias for the rest."""

    def __init__(self, pools: bool) -> None:
        super().__init__()
        self.pools = pools
        self.middle = CHANNELS - POOLED * pools
        self.bias1, self.filter1 = bias(CHANNELS), matrix(9 * CHANNELS, CHANNELS)
        self.bias2, self.filter2 = bias(self.middle), matrix(9 * self.middle, CHANNELS, 0.3)
        if pools:
            self.pool_bias, self.from_pool = bias(POOLED), matrix(3 * POOLED, self.middle, 0.2)

    def forward(self, trunk: Tensor) -> Tensor:
        middle, shift = convolve(trunk, self.filter1, self.bias1), self.bias2[None]
        if self.pools:
            middle, pooled = middle.split([self.middle, POOLED], 3)
            shift = shift + pool(torch.relu(pooled + self.pool_bias)) @ self.from_pool
        return convolve(middle, self.filter2, shift, onto=trunk)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem, self.from_globals = (
            matrix(9 * PADDED_PLANES, CHANNELS),
            matrix(GLOBALS, CHANNELS, 0.5),
        )
        self.blocks = nn.ModuleList(Block(pools) for pools in BLOCKS_POOL)
        self.trunk_bias = bias(CHANNELS)
        self.policy_filter, self.policy_bias = matrix(CHANNELS, POLICY), bias(POLICY)
        self.pool_filter, self.pool_bias = matrix(CHANNELS, POOLED), bias(POOLED)
        self.from_pool = matrix(3 * POOLED, POLICY, 0.2)
        self.to_policy, self.to_pass = matrix(POLICY, 1, 0.3), matrix(3 * POOLED, 1, 0.1)
        self.value_filter, self.value_bias = matrix(CHANNELS, VALUE), bias(VALUE)
        self.to_hidden, self.hidden_bias = matrix(3 * VALUE, HIDDEN), bias(HIDDEN)
        self.to_outcome, self.outcome_bias = matrix(HIDDEN, 3, 0.2), bias(3)
        self.to_scores, self.scores_bias = matrix(HIDDEN, 4, 0.2), bias(4)
        self.to_ownership = matrix(VALUE, 1, 0.2)

    def forward(self, planes: Tensor, globals_: Tensor) -> Outputs:
        shift = (globals_ @ self.from_globals)[:, None, None]
        trunk = convolve(planes, self.stem) + shift
        for block in self.blocks:
            trunk = block(trunk)
        trunk = (trunk + self.trunk_bias).relu_()

        pooled = pool((trunk @ self.pool_filter).add_(self.pool_bias).relu_())
        shift = (pooled @ self.from_pool + self.policy_bias)[:, None, None]
        plays = (trunk @ self.policy_filter).add_(shift).relu_() @ self.to_policy[:, 0]
        value = (trunk @ self.value_filter).add_(self.value_bias).relu_()
        hidden = torch.relu(pool(value, is_for_value=True) @ self.to_hidden + self.hidden_bias)
        return Outputs(
            torch.cat([plays.flatten(1), pooled @ self.to_pass], 1),
            (value @ self.to_ownership[:, 0]).flatten(1),
            hidden @ self.to_outcome + self.outcome_bias,
            hidden @ self.to_scores + self.scores_bias,
        )
