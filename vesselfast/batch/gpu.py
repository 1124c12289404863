"""One process holds the GPU and feeds it batches, while the workers decode the next images and measure the last."""

import threading
from concurrent.futures import Future
from typing import TYPE_CHECKING

from numpy.typing import NDArray

from vesselfast.batch.jobs import Job
from vesselfast.batch.one_image import Outcome, blaming_the_image, finish, load, segmenter
from vesselfast.batch.processes import ProcessPool
from vesselfast.batch.settings import Settings

if TYPE_CHECKING:
    from vesselfast.inference.segmenter import Segmentation

BATCH_SIZE = 8
BATCH_PIXELS = 2**24

Request = tuple[NDArray, float | None, "Future[Segmentation]"]


class GpuFeeder:
    """Call `process` from many threads. Whichever finds the GPU free runs a batch of the requests that are waiting."""

    def __init__(self, pool: ProcessPool, settings: Settings) -> None:
        self._pool, self._settings, self._network = pool, settings, segmenter(settings)
        self._waiting: dict[tuple[object, ...], list[Request]] = {}
        self._queueing, self._gpu = threading.Lock(), threading.Lock()

    def process(self, job: Job) -> Outcome:
        loaded = self._pool.call(load, job, self._settings)
        if loaded.pixels is None or loaded.mask is not None:
            return self._pool.call(finish, loaded, None, self._settings)
        with blaming_the_image():
            segmentation = self._segment(loaded.pixels, loaded.pixel_size_um)
        outcome = self._pool.call(finish, loaded, segmentation, self._settings)
        outcome.runtime.update(self._network.describe())
        return outcome

    def _segment(self, pixels: NDArray, pixel_size_um: float | None) -> "Segmentation":
        kind, answer = (pixels.shape, pixel_size_um), Future["Segmentation"]()
        size = min(BATCH_SIZE, max(1, BATCH_PIXELS // (pixels.shape[0] * pixels.shape[1])))
        with self._queueing:
            self._waiting.setdefault(kind, []).append((pixels, pixel_size_um, answer))
        while not answer.done():
            with self._gpu:
                if not answer.done():
                    self._run(self._take(kind, size), size)
        return answer.result()

    def _take(self, kind: tuple[object, ...], size: int) -> list[Request]:
        with self._queueing:
            requests = self._waiting.pop(kind)
            if len(requests) > size:
                self._waiting[kind] = requests[size:]
        return requests[:size]

    def _run(self, requests: list[Request], size: int) -> None:
        # A GPU may round differently in a batch of another size, and results must not depend on who was waiting.
        # A batch is short only when the GPU has time to spare, so filling it up with copies costs nothing.
        images, sizes, answers = zip(*(requests + requests[:1] * (size - len(requests))), strict=True)
        try:
            segmentations = self._network.segment_batch(images, pixel_sizes_um=sizes)
        except Exception as error:
            for answer in answers[: len(requests)]:
                answer.set_exception(error)
        else:
            for answer, segmentation in zip(answers[: len(requests)], segmentations, strict=False):
                answer.set_result(segmentation)
