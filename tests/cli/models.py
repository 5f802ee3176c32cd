"""Model files whose opinions are plain to see, written in KataGo's text format."""

import gzip

PLANES, GLOBALS, KOMI = 22, 19, 5
STONES, AREAS = (1, 2), (18, 19)  # the planes of the player to move, and of the opponent


def convolution(inputs, outputs, weights):
    return f"conv 1 1 {inputs} {outputs} 1 1\n{numbers(inputs * outputs, weights)}"


def matrix(inputs, outputs, weights=()):
    return f"matrix {inputs} {outputs}\n{numbers(inputs * outputs, weights)}"


def numbers(count, first=()):
    return " ".join(map(str, [*first, *[0] * (count - len(first))])) + "\n"


def norm(channels):
    """One that changes nothing, and the ReLU after it."""
    return f"norm {channels} 1 0 0\n{numbers(channels) * 2}relu\n"


def model_of_planes(name, version, planes, policy, ownership, outcomes, lead, komi=0):
    """It sees two planes of its input, and weighs them for each point's policy and ownership.
    With `komi`, the first is lit everywhere by a komi for the player and the second by one against,
    and that komi is the lead."""
    stem = [int(plane == chosen) for plane in range(PLANES) for chosen in planes]
    same = [1, 0, 0, 1]
    parts = [
        f"{name} {version} {PLANES} {GLOBALS}\ntrunk 0 2 2 2 2 2\n",
        *(convolution(PLANES, 2, stem), matrix(GLOBALS, 2, [0, 0] * KOMI + [komi, -komi]), norm(2)),
        "policy\n",
        *(convolution(2, 1, policy), convolution(2, 1, []), norm(1), matrix(3, 1), norm(1)),
        *(convolution(1, 1, [1]), matrix(3, 1)),
        "value\n",
        *(convolution(2, 2, same), norm(2), matrix(6, 2, same), "bias 2\n0 0\nrelu\n"),
        *(matrix(2, 3), f"bias 3\n{numbers(3, outcomes)}"),
        *(matrix(2, 4, [0, 0, komi, 0, 0, 0, -komi]), f"bias 4\n{numbers(4, [0, 0, lead / 20])}"),
        convolution(2, 1, ownership),
    ]
    return gzip.compress("".join(parts).encode())


def contrary_model(version=8):
    """It takes every stone to be dead, and all legal moves to be alike. Of wins, losses and games
    without result it gives the player to move odds of e to 1 to 1, and a lead of 10 points."""
    return model_of_planes("contrary", version, STONES, [], [-3, 3], [1], 10)


def timid_model():
    """It is sure of whatever is surrounded, and would play only in its own area."""
    return model_of_planes("timid", 8, AREAS, [12], [3, -3], [], 0)


def fickle_model():
    """It gives the whole board to whomever the komi favours."""
    return model_of_planes("fickle", 8, (-1, -1), [], [3, -3], [], 0, komi=1)


def swollen_model():
    """The start of a small file that would take over 6 GB, as one channel is made up to 16."""
    wide = 2048
    zeros = b"@BIN@" + bytes(4 * 9 * wide) + b"\n"
    start = f"swollen 8 {PLANES} {GLOBALS} trunk 700 {wide} 1 1 1 1\n"
    start += convolution(PLANES, wide, []) + matrix(GLOBALS, wide)
    narrowing = f"ordinary_block block {norm(wide)} conv 3 3 {wide} 1 1 1\n".encode() + zeros
    widening = f"{norm(1)} conv 3 3 1 {wide} 1 1\n".encode() + zeros
    return gzip.compress(start.encode() + (narrowing + widening) * 700, compresslevel=1)
