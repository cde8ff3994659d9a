"""Momentum made orthogonal for the hidden layers (Jordan and others, 2024), and Adam for the rest."""

from __future__ import annotations

import torch
from torch import Tensor

DECAY = 0.02


class Muon:
    def __init__(self, matrices: list[Tensor], rest: list[Tensor]) -> None:
        """A tensor of three axes is a stack of matrices."""
        self.matrices, self.rest = matrices, rest
        self.momenta = [torch.zeros_like(each) for each in matrices]
        self.adam = torch.optim.Adam(rest)

    def step(self, loss: Tensor, rate: float, largest_gradient: float | None = None) -> None:
        loss.backward()
        if largest_gradient:
            torch.nn.utils.clip_grad_norm_([*self.matrices, *self.rest], largest_gradient)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        self.adam.zero_grad()
        with torch.no_grad():
            for matrix, momentum in zip(self.matrices, self.momenta, strict=True):
                momentum.lerp_(matrix.grad, 0.1)
                direction = _orthogonal(matrix.grad.lerp_(momentum, 0.9))
                matrix.mul_(1 - rate * DECAY).sub_(direction, alpha=0.2 * rate * max(matrix.shape) ** 0.5)
                matrix.grad = None


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.ndim == 3:
        return torch.stack([_orthogonal(each) for each in matrix])
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix
