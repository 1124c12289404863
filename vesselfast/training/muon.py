"""Muon (Jordan and others, 2024): momentum whose update of each kernel is orthogonalised.

PyTorch's own takes only matrices, and no learning rate that a recorded CUDA graph could change.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce

import torch
from torch import Tensor

MOMENTUM = 0.95
STEPS = 5
NEWTON_SCHULZ = 3.4445, -4.775, 2.0315
ADAM_RMS = 0.2  # updates get the typical size of Adam's, so that one learning rate suits both


class Muon(torch.optim.Optimizer):
    """For convolution kernels only, with decoupled weight decay."""

    def __init__(self, kernels: Iterable[Tensor], lr: Tensor, weight_decay: float) -> None:
        super().__init__(kernels, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        alike = defaultdict(list)
        for kernel in group["params"]:
            alike[kernel.shape].append(kernel)
        # Kernels of one shape are worked on as one stack, and the first of them holds the momentum of all.
        for kernels in alike.values():
            gradients = torch.stack([kernel.grad.permute(0, 2, 3, 1) for kernel in kernels])
            state = self.state[kernels[0]]
            if not state:
                state["momentum"] = torch.zeros_like(gradients)
            direction = gradients.lerp_(state["momentum"].lerp_(gradients, 1 - MOMENTUM), MOMENTUM).flatten(2)
            size = group["lr"] * ADAM_RMS * max(direction.shape[1:]) ** 0.5
            updates = (self._orthogonalised(direction) * size).view_as(gradients)
            torch._foreach_sub_(kernels, updates.permute(0, 1, 4, 2, 3).unbind())
        torch._foreach_mul_(group["params"], 1 - group["lr"] * group["weight_decay"])

    def _orthogonalised(self, matrices: Tensor) -> Tensor:
        """The same matrices with every singular value brought near 1."""
        linear, cubic, quintic = NEWTON_SCHULZ
        matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-9)
        # A kernel is far wider than it is tall, so the steps are gathered on its small Gram matrix.
        gram, factors = matrices @ matrices.mT, []
        for step in range(STEPS):
            factor = gram.baddbmm(gram, gram, beta=cubic, alpha=quintic)
            factor.diagonal(dim1=1, dim2=2).add_(linear)
            factors.append(factor)
            if step < STEPS - 1:
                gram = factor @ gram @ factor
        return reduce(torch.matmul, reversed(factors)) @ matrices
