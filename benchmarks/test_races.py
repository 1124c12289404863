"""usage: pytest benchmarks"""

import cv2
import pytest
from races import races

cv2.setNumThreads(1)


@pytest.mark.parametrize(
    ("modality", "job", "runner"),
    [
        (modality, job, runner)
        for modality in ("slo", "aoo")
        for job, race in races(modality).items()
        for runner in race.runners
    ],
)
def test_race(benchmark, modality, job, runner):
    race = races(modality)[job]
    benchmark.group = f"{modality}: {job} (target {race.target}x)"
    benchmark.pedantic(race.runners[runner], rounds=5, warmup_rounds=1)
