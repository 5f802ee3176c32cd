"""SOAP (Vyas and others, 2024): Adam, in the eigenbasis of each matrix's gradients.

A step costs little beside a batch of convolutions, and gets much more out of it than Adam's.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM, MEMORY = 0.95, 0.99
DECAY = 0.1  # of matrices, as a share of the rate
STEPS_A_BASIS = 40


class Soap:
    def __init__(self, parameters: Iterable[Tensor]) -> None:
        self.parameters = list(parameters)
        self.steps = 0
        self.states = [self._start(parameter) for parameter in self.parameters]

    @staticmethod
    def _start(parameter: Tensor) -> dict[str, Tensor]:
        """A vector counts as a matrix of one column."""
        zeros = torch.zeros_like(parameter).view(len(parameter), -1)
        state = {"mean": zeros, "square": zeros.clone()}
        for side, length in zip(("left", "right"), zeros.shape, strict=True):
            state[side] = torch.eye(length, device=parameter.device)
            state[f"{side} moments"] = torch.zeros_like(state[side])
        return state

    def _renew_bases(self, state: dict[str, Tensor]) -> None:
        """The squares follow the directions into the new basis."""
        for side in ("left", "right"):
            moments = state[f"{side} moments"]
            steadied = moments / (moments.trace() + 1e-30) + 1e-7 * torch.eye(len(moments)).to(
                moments
            )
            basis = torch.linalg.eigh(steadied).eigenvectors
            overlap = (basis.T @ state[side]).square()
            square = state["square"]
            state["square"] = overlap @ square if side == "left" else square @ overlap.T
            state[side] = basis

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Uses the gradients, and clears them."""
        self.steps += 1
        unbias = (1 - MEMORY**self.steps) ** 0.5 / (1 - MOMENTUM**self.steps)
        for parameter, state in zip(self.parameters, self.states, strict=True):
            gradient = parameter.grad.view_as(state["mean"])
            left, right = state["left"], state["right"]
            state["mean"].lerp_(gradient, 1 - MOMENTUM)
            state["square"].lerp_((left.T @ gradient @ right).square_(), 1 - MEMORY)
            turned = left.T @ state["mean"] @ right / (state["square"].sqrt() + 1e-8)
            if parameter.dim() > 1:
                parameter.mul_(1 - rate * DECAY)
            parameter.sub_((left @ turned @ right.T).view_as(parameter), alpha=rate * unbias)
            state["left moments"].addmm_(gradient, gradient.T, beta=MEMORY)
            state["right moments"].addmm_(gradient.T, gradient, beta=MEMORY)
            if self.steps % STEPS_A_BASIS == 0 or self.steps in (1, 4, 10, 20):
                self._renew_bases(state)
            parameter.grad = None
