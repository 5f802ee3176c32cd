"""The pools of pool.h, one for each thread, moved on by a quick network."""

import ctypes
from concurrent.futures import ThreadPoolExecutor

import torch
from torch import Tensor

import teacher
from boards import GLOBALS, UNIT, address, only_legal
from rows import Positions
from teacher_file import Part


class Episodes:
    def __init__(
        self, library: ctypes.CDLL, games: ctypes.c_void_p, player: Part, seeds: range, width: int
    ) -> None:
        """A pool of `width` episodes for each seed."""
        library.pool_new.restype = ctypes.c_void_p
        self.library, self.player, self.width = library, player, width
        self.pools = [
            ctypes.c_void_p(library.pool_new(games, width, ctypes.c_uint64(seed))) for seed in seeds
        ]
        count = len(seeds) * width
        self.shown = Positions(
            torch.zeros(count, 19, 19, dtype=torch.int32),
            torch.zeros(count, GLOBALS),
            torch.zeros(count, dtype=torch.int8),
        )
        self.threads = ThreadPoolExecutor(len(seeds))
        self._start([])

    def _start(self, answers: list[Tensor]) -> None:
        def work(number: int) -> None:
            first, pool = number * self.width, self.pools[number]
            if answers:
                self.library.pool_advance(pool, *(address(it[first]) for it in answers))
            self.library.pool_show(pool, *(address(it[first]) for it in self.shown))

        self.jobs = [self.threads.submit(work, number) for number in range(len(self.pools))]

    def step(self) -> Positions:
        """Those of the present positions that are worth keeping. The threads go on meanwhile."""
        for job in self.jobs:
            job.result()
        points, globals_ = (it.to(self.player["stem"].device) for it in self.shown[:2])
        outputs = teacher.run(self.player, points, globals_)
        logits = only_legal(outputs.policy, points).log_softmax(1)
        is_kept = self.shown.kind >= 0
        kept = Positions(*(field[is_kept] for field in self.shown))
        answers = (logits, outputs.ownership.tanh(), outputs.scores[:, 2] * UNIT)
        self._start([answer.contiguous().cpu() for answer in answers])
        return kept
