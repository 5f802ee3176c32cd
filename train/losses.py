"""How far the student is from the teacher, and from the moves of professionals."""

import torch
from torch import Tensor
from torch.nn import functional

from boards import ILLEGAL_LOGIT, UNIT, Outputs, compiled, only_legal
from recorded import Recorded
from rows import KINDS, Rows

SOFTENING = 2.5  # a temperature that brings out how the teacher ranks the lesser moves
WEIGHTS = {
    "policy": 1,
    "soft": 1.5,
    "human": 0.25,
    "ownership": 12,
    "outcome": 2,
    "scores": 2.5,
    "errors": 0.03,
}
FROM_RECORD = KINDS.index("from_record")
FIGURES = (*WEIGHTS, "lead_miss", "agrees")
RECORDED_FIGURES = ("recorded", "predicted")


def _divergence(logits: Tensor, target: Tensor) -> Tensor:
    return (torch.xlogy(target, target) - target * logits.log_softmax(1)).sum(1)


@compiled
def losses(outputs: Outputs, human: Tensor, rows: Rows) -> Tensor:
    """For each row, the losses of WEIGHTS and then the other FIGURES."""
    logits, teacher = only_legal(outputs.policy, rows.points), rows.policy.float()
    mask, owned = (rows.points.flatten(1) & 1).float(), (rows.ownership.float() + 1) / 2
    ownership = functional.softplus(2 * outputs.ownership) - owned * 2 * outputs.ownership
    ownership = ownership + torch.xlogy(owned, owned) + torch.xlogy(1 - owned, 1 - owned)

    mean, spread, lead, doubt, value_error, score_error = outputs.scores.unbind(1)
    softplus, true = functional.softplus, rows.scores.unbind(1)

    def huber(raw: Tensor, target: Tensor) -> Tensor:
        return functional.smooth_l1_loss(raw, target, reduction="none", beta=0.1)

    def variance_loss(variance: Tensor, square: Tensor) -> Tensor:
        """The variances cover the student's own error too, so it knows when it is unsure."""
        ratio = (square.detach() + 1e-4) / (variance + 1e-4)
        damped = torch.where(ratio < 20, ratio, 20 + 20 * (ratio.clamp(min=20) / 20).log())
        return damped - ratio.log() - 1

    scores = huber(lead, true[2] / UNIT) + 0.3 * huber(mean, true[0] / UNIT)
    scores = scores + 0.2 * huber(softplus(spread), true[1] / UNIT)
    scores = scores + 0.03 * huber(softplus(doubt), true[3] / 40)
    outcome = outputs.outcome.softmax(1) - rows.outcome
    value_miss, score_miss = outcome[:, 0] - outcome[:, 1], mean * UNIT - true[0]
    errors = variance_loss(softplus(value_error) * 0.25, true[4] + value_miss**2)
    errors = errors + variance_loss(softplus(score_error) * 30, true[5] + score_miss**2)
    parts = [
        _divergence(logits, teacher.softmax(1)),
        _divergence(logits / SOFTENING, (teacher / SOFTENING).softmax(1)),
        # Records have no small boards, problems or passes, so there it follows the teacher.
        _divergence(only_legal(human, rows.points), teacher.softmax(1))
        * (rows.kind != FROM_RECORD),
        (ownership * mask).sum(1) / mask.sum(1),
        _divergence(outputs.outcome, rows.outcome),
        scores,
        errors,
        (lead * UNIT - true[2]).abs().detach(),
        (logits.argmax(1) == teacher.argmax(1)).float(),
    ]
    return torch.stack(parts, 1)


@compiled
def recorded_losses(human: Tensor, rows: Recorded) -> Tensor:
    """For each row, RECORDED_FIGURES: the move's cross entropy in the human policy, and whether it
    comes first there."""
    logits = only_legal(human, rows.points)
    loss = functional.cross_entropy(logits, rows.move, reduction="none")
    is_legal = logits.gather(1, rows.move[:, None])[:, 0] > ILLEGAL_LOGIT  # by the record's rules
    return torch.stack([loss * is_legal, (logits.argmax(1) == rows.move).float()], 1)
