import numpy as np
import pytest
from random_masks import with_any_bytes
from scipy import ndimage
from sklearn import metrics

import vesselfast as vf
from vesselfast.metrics import pool, tally


def case(seed, decimals=8):
    rng = np.random.default_rng(seed)
    field = ndimage.gaussian_filter(rng.normal(size=(70, 90)), 2) * 20
    probability = 1 / (1 + np.exp(2 - field - rng.normal(size=field.shape)))
    return probability.round(decimals).astype(np.float32), field > 2, rng.random(field.shape) < 0.7


def sklearn_scores(probability, truth):
    mask = probability >= 0.5
    return {
        "dice": metrics.f1_score(truth, mask),
        "precision": metrics.precision_score(truth, mask),
        "sensitivity": metrics.recall_score(truth, mask),
        "specificity": metrics.recall_score(~truth, ~mask),
        "accuracy": metrics.accuracy_score(truth, mask),
        "mcc": metrics.matthews_corrcoef(truth, mask),
        "auc": metrics.roc_auc_score(truth, probability),
    }


@pytest.mark.parametrize("decimals", [8, 1, 0])
def test_scores_are_scikit_learns_with_and_without_ties(decimals):
    probability, truth, _ = case(0, decimals)
    expected = sklearn_scores(probability.ravel(), truth.ravel())
    expected["bf1"] = vf.kernels.boundary_f1(probability >= 0.5, truth)
    assert vf.score(probability, truth) == pytest.approx(expected, rel=1e-12)


def test_a_mask_scores_as_probabilities_of_zero_and_one():
    probability, truth, fov = case(1, 0)
    expected = vf.score(probability, truth, fov)
    assert vf.score(probability.astype(np.uint8) * 7, truth, fov) == expected
    assert vf.score(*map(with_any_bytes, (probability > 0, truth, fov))) == expected


def test_pixels_outside_the_field_of_view_do_not_count():
    probability, truth, _ = case(2)
    fov = np.zeros_like(truth)
    fov[10:50, 20:] = True
    assert vf.score(probability, truth, fov) == vf.score(probability[10:50, 20:], truth[10:50, 20:])


def test_pooled_scores_are_those_of_all_pixels_together():
    cases = [case(seed, 2) for seed in range(3)]
    pooled = pool(tally(*each) for each in cases).scores()
    expected = sklearn_scores(*(np.concatenate([each[k][each[2]] for each in cases]) for k in (0, 1)))
    apart = [np.hstack([np.pad(each[k], 3) for each in cases]) for k in range(3)]
    assert pooled == pytest.approx({**expected, "bf1": vf.score(*apart)["bf1"]}, rel=1e-12)


def test_undefined_scores_are_nan():
    scores = vf.score(np.zeros((4, 4)), np.zeros((4, 4)))
    assert {name: value for name, value in scores.items() if not np.isnan(value)} == {"specificity": 1, "accuracy": 1}
    assert np.isnan(list(vf.score(np.eye(4), np.eye(4), np.zeros((4, 4))).values())).all()
    assert np.isnan(list(pool([]).scores().values())).all()


@pytest.mark.parametrize(
    ("prediction", "options", "message"),
    [
        (np.eye(4) * 255.0, {}, "from 0 to 255"),
        (np.full((4, 4), np.nan), {}, "NaN"),
        (np.eye(5), {}, "truth is 4 x 4"),
        (np.zeros((4, 4, 3)), {}, "shape"),
        (np.eye(4), {"fov": np.eye(3)}, "fov is 3 x 3"),
        (np.eye(4), {"threshold": 128}, "threshold 128"),
    ],
)
def test_bad_arguments_are_named(prediction, options, message):
    with pytest.raises(vf.InputError, match=message):
        vf.score(prediction, np.eye(4), **options)
