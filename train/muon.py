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
            way = gradient.lerp(momentum.lerp_(gradient, 1 - MOMENTUM), MOMENTUM)
            way = way / (way.norm(dim=(1, 2), keepdim=True) + 1e-12)
            is_tall = way.shape[1] > way.shape[2]
            way = way.mT if is_tall else way
            for _ in range(6):  # Newton and Schulz's iteration
                square = way @ way.mT
                way = torch.baddbmm(
                    way,
                    torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315),
                    way,
                    beta=3.4445,
                )
            way = way.mT if is_tall else way
            old = torch.stack(group).flatten(2)
            norm = old.norm(dim=(1, 2), keepdim=True)
            new = old - way * (angle * norm / (way.norm(dim=(1, 2), keepdim=True) + 1e-12))
            new = new * (norm / new.norm(dim=(1, 2), keepdim=True))
            torch._foreach_copy_(group, list(new.view(-1, *group[0].shape).unbind()))
