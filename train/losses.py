"""How far a network's outputs are from a batch's labels."""

import torch
from torch import Tensor
from torch.nn import functional

from model import SCORE_UNIT, Outputs
from rows import Batch

RECORDED_SHARE = 0.4  # of the policy's target, where there is both a teacher and a recorded move
SOFTENING = 2.5  # a temperature that brings out how the teacher ranks the lesser moves
WEIGHTS = {"policy": 1.0, "soft": 2.0, "ownership": 12.0, "outcome": 1.0, "scores": 1.25}
NEVER = -1e4  # the logit of an illegal move


def _divergence(logits: Tensor, target: Tensor) -> Tensor:
    return (torch.xlogy(target, target) - target * logits.log_softmax(1)).sum(1)


def losses(said: Outputs, batch: Batch) -> dict[str, Tensor]:
    """Each is a sum over the rows."""
    is_taught = (batch.outcome.sum(1) > 0).float()
    logits = said.policy.where(batch.is_legal, NEVER)
    taught = batch.policy.where(batch.is_legal, NEVER)
    recorded = (
        batch.move[:, None] == torch.arange(logits.shape[1]).to(batch.move)
    ) & batch.is_legal
    share = (recorded.any(1) * (1 - is_taught * (1 - RECORDED_SHARE)))[:, None]
    policy = _divergence(logits, (1 - share) * taught.softmax(1) + share * recorded)

    mean, spread, lead, _ = said.scores.unbind(1)
    scores = torch.stack([mean, functional.softplus(spread), lead], 1)
    misses = functional.smooth_l1_loss(
        scores, batch.scores / SCORE_UNIT, reduction="none", beta=0.25
    )
    owned = (batch.ownership + 1) / 2
    ownership = functional.binary_cross_entropy_with_logits(
        2 * said.ownership, owned, reduction="none"
    )
    ownership = ownership + torch.xlogy(owned, owned) + torch.xlogy(1 - owned, 1 - owned)
    return {
        "policy": policy.sum(),
        "soft": _divergence(logits / SOFTENING, (taught / SOFTENING).softmax(1)) @ is_taught,
        "ownership": ownership.mean(1) @ is_taught,
        "outcome": _divergence(said.outcome, batch.outcome).sum(),
        "scores": misses @ torch.tensor([0.25, 0.15, 0.6]).to(misses) @ is_taught,
    }


def total(parts: dict[str, Tensor]) -> Tensor:
    return torch.stack([WEIGHTS[name] * part for name, part in parts.items()]).sum()
