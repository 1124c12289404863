import numpy as np

from vesselfast.simulation.examples import example, examples


def test_examples_are_aligned_and_varied():
    pairs = examples(range(60), 96, workers=1)
    assert {(part.shape, part.dtype) for pair in pairs for part in pair} == {((96, 96), np.dtype(np.uint8))}
    assert set(np.unique([labels for _, labels in pairs])) == {0, 128, 255}
    with_veins = [(image, labels) for image, labels in pairs if (labels == 255).any() and not labels.all()]
    assert np.mean([image[labels == 255].mean() < image[labels == 0].mean() for image, labels in with_veins]) > 0.8
    assert any(not labels.any() for _, labels in pairs)


def test_workers_give_the_same_examples():
    for seed, pair in enumerate(examples(range(3), 64, workers=2)):
        assert np.array_equal(pair, example(seed, 64))
