"""Scores and the axis snake, each beside its usual tool. test_races.py has the kernels on masks."""

import cv2
import numpy as np
import pytest
from inputs import cases
from scipy import ndimage
from skimage.segmentation import active_contour
from sklearn import metrics

import vesselfast as vf
from vesselfast.geometry.snakes.axis import find_axis
from vesselfast.geometry.snakes.stations import Curves, Stations
from vesselfast.simulation import simulate

cv2.setNumThreads(1)


def usual_score(probability, truth):
    mask = probability >= 0.5
    (tn, fp), (fn, tp) = metrics.confusion_matrix(truth.ravel(), mask.ravel()).astype(float)
    edges = [each & ~ndimage.binary_erosion(each, border_value=1) for each in (mask, truth)]
    right, found = ((ndimage.distance_transform_edt(~edges[1 - k])[edges[k]] < 3).mean() for k in (0, 1))
    return {
        "dice": 2 * tp / (2 * tp + fp + fn),
        "mcc": (tp * tn - fp * fn) / np.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)),
        "auc": metrics.roc_auc_score(truth.ravel(), probability.ravel()),
        "bf1": 2 * right * found / (right + found),
    }


@pytest.fixture(scope="module")
def predictions():
    segmenter = vf.Segmenter("slo", backend="openvino")
    return [(segmenter.predict(image), truth) for image, truth in cases("slo", 10)]


@pytest.mark.benchmark(group="score on ten images (target 10x)")
@pytest.mark.parametrize("tool", [vf.score, usual_score], ids=["vesselfast", "scikit-learn + SciPy"])
def test_score(benchmark, tool, predictions):
    scores = benchmark.pedantic(lambda: [tool(*pair) for pair in predictions], rounds=2)
    for found, pair in zip(scores, predictions, strict=True):
        expected = usual_score(*pair)
        assert {name: found[name] for name in expected} == pytest.approx(expected, rel=1e-9)


def our_axis(image, start, radius):
    """From the raw image, so the top-hat is in the time."""
    curve = Curves(np.array([0, len(start)]))
    stations = Stations.along(curve, start, np.full(len(start), radius), len(start))
    nodes, everywhere = stations.take(start), np.ones(stations.size, bool)
    normals = stations.normals(nodes)
    shift, _ = find_axis(image, stations, nodes, normals, np.full(stations.size, radius), everywhere)
    return nodes + shift[:, None] * normals


@pytest.mark.benchmark(group="axis snake (target 100x)")
@pytest.mark.parametrize("tool", ["vesselfast", "scikit-image"])
def test_axis_snake(benchmark, tool):
    """Both start on the same nodes, bowed 4 px off the reflection. scikit-image is handed the top-hat ready made."""
    field = simulate(3, shape=(720, 720), pixel_size_um=1.6, layout="single", difficulty=0)
    longest = field.profiles[field.profiles.branch_id == field.profiles.branch_id.mode()[0]]
    true = longest[longest.clear][["row", "col"]].to_numpy()
    radius = longest.diameter_px.median() / 2
    curve = Curves(np.array([0, len(true)]))
    start = true + 4 * np.sin(np.linspace(0, np.pi, len(true)))[:, None] * curve.normals(true)
    if tool == "vesselfast":
        found = benchmark(our_axis, field.image, start, radius)
    else:
        nodes = Stations.along(curve, start, np.full(len(start), radius), len(start)).take(start)
        smooth = ndimage.gaussian_filter(field.image / 255, radius / 10)
        top_hat = ndimage.white_tophat(smooth, int(radius))
        options = {"alpha": 0, "beta": 0.5, "gamma": 0.03, "w_line": 1, "w_edge": 0, "boundary_condition": "fixed"}
        found = benchmark.pedantic(active_contour, (top_hat, nodes), options, rounds=3)
    dense = np.column_stack([np.interp(np.arange(0, len(true), 0.02), np.arange(len(true)), each) for each in true.T])
    off = np.median(np.linalg.norm(found[:, None] - dense, axis=2).min(1))
    benchmark.extra_info["median distance from the true axis, px"] = off
    assert off < 1
