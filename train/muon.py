"""The optimiser of the filters."""

from collections import defaultdict

import torch
from torch import Tensor

MOMENTUM = 0.95


class Muon:
    """Orthogonalised momentum. Each step turns a filter by a given angle, and keeps its norm."""

    def __init__(self, filters: list[Tensor]) -> None:
        groups = defaultdict(list)
        for weights in filters:
            groups[weights.shape].append(weights)
        self.groups = list(groups.values())
        self.momenta = [torch.zeros_like(torch.stack(group).flatten(2)) for group in self.groups]

    @torch.no_grad()
    def step(self, angle: Tensor) -> None:
        for group, momentum in zip(self.groups, self.momenta, strict=True):
            gradient = torch.stack([weights.grad for weights in group]).flatten(2)
            update = gradient.lerp(momentum.lerp_(gradient, 1 - MOMENTUM), MOMENTUM)
            update = update / (update.norm(dim=(1, 2), keepdim=True) + 1e-12)
            is_tall = update.shape[1] > update.shape[2]
            update = update.mT if is_tall else update
            for _ in range(6):  # Newton and Schulz's iteration
                square = update @ update.mT
                factor = torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315)
                update = torch.baddbmm(update, factor, update, beta=3.4445)
            update = update.mT if is_tall else update
            old = torch.stack(group).flatten(2)
            norm = old.norm(dim=(1, 2), keepdim=True)
            new = old - update * (angle * norm / (update.norm(dim=(1, 2), keepdim=True) + 1e-12))
            new = new * (norm / new.norm(dim=(1, 2), keepdim=True))
            torch._foreach_copy_(group, list(new.view(-1, *group[0].shape).unbind()))
