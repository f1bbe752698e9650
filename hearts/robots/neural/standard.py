"""The shape of the one game that the network knows."""

SEATS = range(4)
PASS_SIZE = 3
PASS_OFFSETS = {"left": 1, "right": 3, "across": 2, "hold": 0}
