"""One step of training, and the figures by which a run is watched."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

from boards import Outputs
from losses import FIGURES, RECORDED_FIGURES, WEIGHTS, losses, recorded_losses
from muon import Muon
from recorded import Recorded
from rows import KINDS, Rows
from student import Network

TURN_RATE, ADAM_RATE, MATRIX_DECAY = 6e-3, 1.5e-3, 0.02
CHECKED = 48  # batches


class Examples(NamedTuple):
    large: Rows
    small: Rows
    recorded: Recorded

    def counts(self) -> list[int]:
        return [len(self.large.points), len(self.small.points), len(self.recorded.points)]

    def draw(self, counts: list[int]) -> "Examples":
        large, small, recorded = counts
        return Examples(
            self.large.draw(large), self.small.draw(small), self.recorded.draw(recorded)
        )


def _figures(net: Network, batch: Examples) -> list[Tensor]:
    """Of each row of each part. The two parts on 19x19 go through the network together."""
    large, small, recorded = batch
    points = torch.cat([large.points, recorded.points])
    both, human = net(points, torch.cat([large.globals_, recorded.globals_]))
    count = len(large.points)
    return [
        losses(Outputs(*(output[:count] for output in both)), human[:count], large),
        losses(*net(small.points, small.globals_), small),
        recorded_losses(human[count:], recorded),
    ]


def _format(names: tuple[str, ...], figures: Tensor) -> str:
    return " ".join(f"{name} {it:.4f}" for name, it in zip(names, figures.tolist(), strict=True))


class Trainer:
    """On a GPU each whole step is one CUDA graph, which reads its examples from `batch`."""

    def __init__(self, net: Network, batch: Examples, recorded_weight: float) -> None:
        self.net, self.batch, device = net, batch, batch.large.points.device
        named = dict(net.named_parameters())
        others = [weights for name, weights in named.items() if not name.endswith("direction")]
        self.muon = Muon([weights for name, weights in named.items() if name.endswith("direction")])
        self.angle, self.rate = torch.zeros((), device=device), torch.zeros((), device=device)
        groups = [
            {"params": [it for it in others if it.dim() == 2], "weight_decay": MATRIX_DECAY},
            {"params": [it for it in others if it.dim() == 1], "weight_decay": 0},
        ]
        is_gpu = device.type == "cuda"
        self.adam = torch.optim.AdamW(groups, self.rate, (0.9, 0.99), fused=True, capturable=is_gpu)
        self.weights = torch.tensor([WEIGHTS.get(name, 0) for name in FIGURES], device=device)
        self.recorded_weight = recorded_weight
        self.sums, self.summed, self.steps = torch.zeros_like(self.weights), 0, 0
        self.run: Callable[[], None] = self._learn
        self.stream = torch.cuda.Stream() if is_gpu else None
        for part in (net.stem, *net.blocks, net.heads) if is_gpu else ():
            part.compile(dynamic=False)

    def _learn(self) -> None:
        self.net.zero_grad()
        large, small, recorded = _figures(self.net, self.batch)
        total = ((large.sum(0) + small.sum(0)) * self.weights).sum()
        total = total + recorded[:, 0].sum() * self.recorded_weight
        (total / sum(self.batch.counts())).backward()
        torch.nn.utils.clip_grad_norm_(self.net.parameters(), 10)
        self.muon.step(self.angle)
        self.adam.step()
        self.sums.add_(large.detach().mean(0))

    def capture(self, *, has_gpu_alone: bool) -> None:
        """cuDNN times its algorithms once, which misleads it while another process has the GPU.
        It keeps its deterministic choices apart from the others, so those serve until then."""
        if not self.stream:
            return
        torch.backends.cudnn.benchmark = has_gpu_alone
        torch.backends.cudnn.deterministic = not has_gpu_alone
        self.angle.zero_()
        self.rate.zero_()
        torch.cuda.synchronize()
        with torch.cuda.stream(self.stream):
            for _ in range(3):
                self._learn()
        torch.cuda.synchronize()
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph(), stream=self.stream):
            self._learn()
        self.sums.zero_()
        self.run = graph.replay

    def step(self, examples: Examples, pace: float) -> None:
        """The pace is a share of the highest rates."""
        for part, drawn in zip(self.batch, examples.draw(self.batch.counts()), strict=True):
            for field, values in zip(part, drawn, strict=True):
                field.copy_(values)
        self.angle.fill_(pace * TURN_RATE)
        self.rate.fill_(pace * ADAM_RATE)
        self.run()
        self.steps += 1
        self.summed += 1
        # This also keeps the clock, which sets the pace, from running ahead of the GPU.
        if self.steps % 16 == 0 and not self.sums.isfinite().all():
            raise FloatingPointError("the loss is not finite")

    def rows_seen(self) -> int:
        return self.steps * sum(self.batch.counts())

    def report(self, seconds: float) -> None:
        """The means on 19x19 since the last report."""
        means = _format(FIGURES, self.sums / max(1, self.summed))
        print(f"{seconds:.0f} s, {self.rows_seen()} rows: {means}", flush=True)
        self.sums.zero_()
        self.summed = 0

    def check(self, unseen: Examples, *, by_kind: bool) -> None:
        drawn = [unseen.draw(self.batch.counts()) for _ in range(CHECKED)]
        found = [[part.detach() for part in _figures(self.net, batch)] for batch in drawn]
        large, small, recorded = map(torch.cat, zip(*found, strict=True))
        print(f"  large: {_format(FIGURES, large.mean(0))}")
        print(f"  small: {_format(FIGURES, small.mean(0))}")
        print(f"  held out: {_format(RECORDED_FIGURES, recorded.mean(0))}", flush=True)
        kinds = torch.cat([it.large.kind for it in drawn] + [it.small.kind for it in drawn])
        for kind in kinds.unique().tolist() if by_kind else []:
            means = torch.cat([large, small])[kinds == kind].mean(0)
            print(f"  {KINDS[kind]}: {_format(FIGURES, means)}", flush=True)
