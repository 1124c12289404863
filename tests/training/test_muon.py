import torch

from vesselfast.training.muon import ADAM_RMS, Muon


def test_a_step_follows_the_gradients_singular_vectors_with_values_near_one():
    torch.manual_seed(0)
    for shape in (16, 24, 3, 3), (24, 8, 1, 1):
        kernel = torch.zeros(shape, requires_grad=True)
        kernel.grad = torch.randn(shape) * torch.logspace(0, -1, shape[0])[:, None, None, None]
        left, _, right = torch.linalg.svd(kernel.grad.flatten(1), full_matrices=False)
        Muon([kernel], torch.tensor(1.0), weight_decay=0).step()
        update = -kernel.detach().flatten(1)
        core = left.T @ update @ right.T / (ADAM_RMS * max(update.shape) ** 0.5)
        torch.testing.assert_close(core, core.diagonal().diag(), atol=0.01, rtol=0)
        assert 0.65 < core.diagonal().min() <= core.diagonal().max() < 1.25
