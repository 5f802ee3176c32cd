"""Model files whose opinions are plain to see, written in KataGo's text format."""

import gzip

PLANES, GLOBALS = 22, 19


def convolution(inputs, outputs, weights):
    return f"conv 1 1 {inputs} {outputs} 1 1\n{numbers(inputs * outputs, weights)}"


def matrix(inputs, outputs):
    return f"matrix {inputs} {outputs}\n{numbers(inputs * outputs)}"


def numbers(count, first=()):
    return " ".join(map(str, [*first, *[0] * (count - len(first))])) + "\n"


def norm(channels):
    """One that changes nothing, and the ReLU after it."""
    return f"norm {channels} 1 0 0\n{numbers(channels) * 2}relu\n"


def contrary_model(version=8):
    """It takes every stone to be dead, and all legal moves to be alike. Of wins, losses and games
    without result it gives the player to move odds of e to 1 to 1, and a lead of 10 points."""
    stones = [0, 0, 1, 0, 0, 1]  # the player's go to one channel, the opponent's to the other
    same = [1, 0, 0, 1]
    parts = [
        f"contrary {version} {PLANES} {GLOBALS}\ntrunk 0 2 2 2 2 2\n",
        *(convolution(PLANES, 2, stones), matrix(GLOBALS, 2), norm(2)),
        "policy\n",
        *(convolution(2, 1, []), convolution(2, 1, []), norm(1), matrix(3, 1), norm(1)),
        *(convolution(1, 1, []), matrix(3, 1)),
        "value\n",
        *(convolution(2, 2, same), norm(2), matrix(6, 1), "bias 1\n0\nrelu\n"),
        *(matrix(1, 3), "bias 3\n1 0 0\n", matrix(1, 4), "bias 4\n0 0 0.5 0\n"),
        convolution(2, 1, [-3, 3]),
    ]
    return gzip.compress("".join(parts).encode())
