"""From trained parameters to the integer weights file that Master plays with."""

from pathlib import Path

import numpy as np

from hearts.robots.neural.network import ACTIVATION_UNIT, MAX_ACTIVATION
from hearts.robots.neural.weights_file import HEADER, MAGIC, WEIGHT_OFFSET, file_name
from hearts.training import TrainingError
from hearts.training.simulator import Floats, policy_layers

# A typical weight becomes an integer between half of this and this. Coarser ones pack smaller.
TYPICAL_WEIGHT = {"master": 128, "coach": 64, "beliefs": 24}
OUTPUTS = {"master": 1, "coach": 6, "beliefs": 6}  # for each card


def playing_layers(parameters: Floats, outputs: int = 1) -> list[Floats]:
    """The policy without its training aids, in the order of the playing `Network`."""
    encoder, first, second, head, card, card_hidden, card_score = policy_layers(parameters)
    # The head's first outputs are only ever added to the card layer's, so the two are one layer.
    joined = np.concatenate([head[:-1, : card.shape[1]], card])
    joined[-1] += head[-1, : card.shape[1]]
    return [encoder, first, second, joined, card_hidden, card_score[:, :outputs]]


def encode_layer(layer: Floats, typical: int) -> bytes:
    spread = max(float(np.sqrt(np.mean(layer[:-1] ** 2))), 1e-3)
    for shift in range(min(16, int(np.log2(typical / spread))), 0, -1):
        weights = np.rint(layer[:-1] * 2.0**shift).astype(np.int64)
        # The extra half makes the shift round to nearest.
        biases = np.rint((layer[-1] * ACTIVATION_UNIT + 0.5) * 2.0**shift).astype(np.int64)
        worst_sum = (np.abs(weights).sum(axis=0) * MAX_ACTIVATION + np.abs(biases)).max()
        if worst_sum < 1 << 31 and np.abs(weights).max() < (1 << 16) - WEIGHT_OFFSET:
            high, low = np.divmod(weights + WEIGHT_OFFSET, 256)
            parts = (biases.astype("<i4"), low.astype(np.uint8), high.astype(np.uint8))
            return HEADER.pack(*weights.shape, shift) + b"".join(part.tobytes() for part in parts)
    raise TrainingError("the network's weights are too large for integer arithmetic")


def encode_weights(parameters: Floats, owner: str = "master") -> bytes:
    layers = playing_layers(parameters, OUTPUTS[owner])
    return MAGIC + b"".join(encode_layer(layer, TYPICAL_WEIGHT[owner]) for layer in layers)


def export_weights(parameters: Floats, folder: Path, owner: str = "master") -> Path:
    """Write `<owner>-<hash>.bin` in `folder`, in place of any earlier one."""
    content = encode_weights(parameters, owner)
    path = folder / file_name(content, owner)
    try:
        path.write_bytes(content)
        for earlier in set(folder.glob(f"{owner}-*.bin")) - {path}:
            earlier.unlink()
    except OSError as error:
        raise TrainingError(f"cannot write {path}: {error.strerror}") from None
    return path
