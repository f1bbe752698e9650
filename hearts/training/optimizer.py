"""SOAP: Adam, run in the eigenbasis of each layer's gradient covariances.

Hearts features are strongly correlated, and plain Adam crawls along their quiet directions.
"""

import numpy as np

from hearts.training.simulator import Floats

MOMENTUM = 0.9
SQUARES_DECAY = 0.99
COVARIANCE_DECAY = 0.98
WEIGHT_DECAY = 0.03
STEPS_PER_COVARIANCE = 4
STEPS_PER_BASIS = 64
WARM_UP_STEPS = 32


def _eigenbasis(covariance: Floats) -> Floats:
    return np.linalg.eigh(covariance.astype(np.float64))[1].astype(np.float32)


class LayerOptimizer:
    """The state for one matrix. `momentum` and `squares` are kept in the rotated basis."""

    def __init__(self, rows: int, columns: int) -> None:
        self.row_covariance = np.zeros((rows, rows), np.float32)
        self.column_covariance = np.zeros((columns, columns), np.float32)
        self.row_basis = np.eye(rows, dtype=np.float32)
        self.column_basis = np.eye(columns, dtype=np.float32)
        self.momentum = np.zeros((rows, columns), np.float32)
        self.squares = np.zeros((rows, columns), np.float32)

    def update(self, weights: Floats, gradient: Floats, rate: float, step: int) -> None:
        """Change `weights` in place. Steps count from 1."""
        warming_up = step <= WARM_UP_STEPS
        if warming_up or step % STEPS_PER_COVARIANCE == 0:
            self.row_covariance *= COVARIANCE_DECAY
            self.row_covariance += gradient @ gradient.T
            self.column_covariance *= COVARIANCE_DECAY
            self.column_covariance += gradient.T @ gradient
        if step % STEPS_PER_BASIS == 0 or step in (4, 16):
            self._refresh_bases()
        rotated = self.row_basis.T @ gradient @ self.column_basis
        self.momentum *= MOMENTUM
        self.momentum += (1 - MOMENTUM) * rotated
        self.squares *= SQUARES_DECAY
        # The floor keeps unused weights out of denormal numbers, which are slow.
        self.squares += (1 - SQUARES_DECAY) * (rotated * rotated + 1e-8)
        rate *= min(1.0, step / WARM_UP_STEPS)
        unbiased = (1 - SQUARES_DECAY**step) ** 0.5 / (1 - MOMENTUM**step)
        direction = self.momentum * (rate * unbiased) / np.sqrt(self.squares)
        weights *= 1 - rate * WEIGHT_DECAY
        weights -= self.row_basis @ direction @ self.column_basis.T

    def _refresh_bases(self) -> None:
        row_basis = _eigenbasis(self.row_covariance)
        column_basis = _eigenbasis(self.column_covariance)
        row_turn = row_basis.T @ self.row_basis
        column_turn = self.column_basis.T @ column_basis
        self.momentum = row_turn @ self.momentum @ column_turn
        self.squares = row_turn**2 @ self.squares @ column_turn**2
        self.row_basis, self.column_basis = row_basis, column_basis


class Optimizer:
    def __init__(self, shapes: list[tuple[int, int]]) -> None:
        self.layers = [LayerOptimizer(*shape) for shape in shapes]
        self.steps = 0

    def update(self, layers: list[Floats], gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        for optimizer, weights, gradient in zip(self.layers, layers, gradients, strict=True):
            optimizer.update(weights, gradient, rate, self.steps)
