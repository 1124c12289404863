"""A run: decide what is still to do, keep the workers busy, and store each result as it comes."""

import os
import platform
import queue
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

from vesselfast import __version__
from vesselfast.batch.jobs import Job, WorkList
from vesselfast.batch.one_image import ImageFailed, Outcome
from vesselfast.batch.settings import Settings
from vesselfast.batch.workers import Workers
from vesselfast.errors import InputError
from vesselfast.io import output
from vesselfast.io.pairing import name_some
from vesselfast.io.state import Details, Record, State, open_state

# The libraries that can change a number.
_LIBRARIES = ("numpy", "opencv-python-headless", "pillow", "openvino", "torch", "tensorrt", "tensorrt-rtx")
_SAME_FOR_ALL = ("vesselfast", "model_sha256", "backend", "precision")


@dataclass(frozen=True)
class RunSummary:
    folder: Path
    n_images: int
    """Rows in images.csv."""
    n_processed: int
    """Images done by this call. The others were up to date."""
    failures: dict[str, str]
    """The cause for each id that failed."""
    notices: list[str]
    """What the user should know. These may name files, so they are kept out of the output folder."""

    @property
    def n_failed(self) -> int:
        return len(self.failures)


class Run:
    def __init__(self, folder: Path, work: WorkList, settings: Settings, notify: Callable[[str], object]) -> None:
        self._folder, self._work, self._settings, self._tell = folder, work, settings, notify
        self._notices: list[str] = []

    def execute(
        self, start: Callable[[list[Job]], AbstractContextManager[Workers]], progress: Callable[[int, int], object]
    ) -> RunSummary:
        output.claim_folder(self._folder)
        with open_state(self._folder) as state:
            self._adopt(state)
            pending = [job for job in self._work.jobs if not self._is_up_to_date(job, state.record(job.image_id))]
            if pending:
                progress(0, len(pending))
                with start(pending) as workers:
                    for done, (job, outcome) in enumerate(_outcomes(workers, pending), 1):
                        self._store(state, job, outcome)
                        progress(done, len(pending))
            return self._conclude(state, len(pending))

    def _notify(self, notice: str) -> None:
        self._notices.append(notice)
        self._tell(notice)

    def _adopt(self, state: State) -> None:
        """Make this run the folder's own, unless that would mix results from different settings."""
        ids = "from a manifest" if self._work.manifest_ids else "from file names"
        settings = {**self._settings.recorded(), "ids": ids}
        earlier = state.fact("settings") or settings
        # Even failed rows must not keep file names in a folder that is meant to hold none.
        if state.has_results() or (earlier["ids"] != ids and any(state.records())):
            self._require_same(earlier, settings, "use the same settings, or another output folder")
        else:
            state.set_fact("runtime", {"vesselfast": __version__, "model_sha256": self._settings.model_sha256})
        state.set_fact("settings", settings)
        self._runtime: dict[str, Any] = state.fact("runtime")
        rows = [[job.image_id, *job.own] for job in self._work.jobs]
        state.set_fact("listing", {"own_columns": output.own_headings(self._work.own_columns), "rows": rows})
        for notice in self._work.notices:
            self._notify(notice)
        # A newcomer can take away a short name. The files under it must not pass for the newcomer's.
        for job in self._work.jobs:
            if (record := state.record(job.image_id)) and record.name != job.name:
                self._replace_files(state, record.name, job, Outcome(Details()))

    def _require_same(self, earlier: dict[str, Any], now: dict[str, Any], fix: str) -> None:
        changes = [f"{key} {earlier[key]}, not {now[key]}" for key in now if earlier.get(key, now[key]) != now[key]]
        if changes:
            raise InputError(f"{self._folder} is for results with {'; '.join(changes)}; {fix}")

    def _is_up_to_date(self, job: Job, record: Record | None) -> bool:
        if record is None or not record.ok or record.fingerprint != job.fingerprint:
            return False
        files = [output.overlay_file(job.name)] * self._settings.overlays
        files += [output.mask_file(job.name)] * (self._settings.modality is not None)
        try:
            # After a power cut, a file can be there but empty.
            return all(os.stat(os.path.join(self._folder, file)).st_size for file in files)
        except OSError:
            return False

    def _store(self, state: State, job: Job, outcome: Outcome) -> None:
        """Files first: an image counts as done only once its record is in."""
        seen = {key: outcome.runtime[key] for key in _SAME_FOR_ALL if key in outcome.runtime}
        self._require_same(
            self._runtime, seen, "all workers must match: start afresh with the back end and precision given"
        )
        if outcome.runtime.keys() - self._runtime.keys():
            self._runtime = {**outcome.runtime, **self._runtime}
            state.set_fact("runtime", self._runtime)
        crc = self._replace_files(state, job.name, job, outcome)
        summary = outcome.details.summary
        record = Record(job.image_id, job.name, job.fingerprint, summary["status"] == "ok", summary["message"], crc)
        state.save(record, outcome.details)

    def _replace_files(self, state: State, name: str, job: Job, outcome: Outcome) -> int | None:
        """Put the outcome's files under `name`, or remove what is there if it has none. Returns the mask's CRC."""
        files, crc = {output.overlay_file(name): outcome.overlay_jpeg}, state.mask_crc(name)
        mask = self._folder / output.mask_file(name)
        # With --masks OUT/masks, that file is the user's input.
        if not (mask.exists() and any(_same_file(mask, source) for source in (job.mask, job.path))):
            if kept := output.set_aside_if_edited(self._folder, name, crc, outcome.mask_png):
                self._notify(f"{output.mask_file(name)} had been edited, and is out of date: it is kept as {kept}.")
            files[output.mask_file(name)] = outcome.mask_png
            crc = None if outcome.mask_png is None else zlib.crc32(outcome.mask_png)
        for file, content in files.items():
            if content is None:
                (self._folder / file).unlink(missing_ok=True)
            else:
                output.write_file(self._folder, file, [content])
        return crc

    def _conclude(self, state: State, n_processed: int) -> RunSummary:
        listed = {job.image_id for job in self._work.jobs}
        failures, remarked, unlisted = {}, [], []
        for record in state.records():
            if record.image_id not in listed:
                unlisted += [record.image_id] * record.ok
            elif not record.ok:
                failures[record.image_id] = record.message
            elif record.message:
                remarked.append(record.image_id)
        if remarked:
            self._notify(f"Read the message in images.csv for {name_some(remarked)}.")
        if unlisted:
            self._notify(
                f"No longer among the inputs, so left out of the tables until listed again: {name_some(unlisted)}."
            )
        if n_processed:
            state.set_fact("software", _software())
        described = {key: self._runtime.get(key) for key in ("model", "model_sha256", "backend", "precision", "device")}
        counts = {"n_images": len(listed), "n_failed": len(failures)}
        run = {"software": state.fact("software") or _software(), **described, "settings": state.fact("settings")}
        output.write_tables(self._folder, state, run | counts)
        return RunSummary(self._folder, len(listed), n_processed, failures, self._notices)


def _outcomes(workers: Workers, jobs: list[Job]) -> Iterator[tuple[Job, Outcome]]:
    """Each job's outcome, in any order. A job whose worker dies is tried once more at the end, on its own."""
    waiting, suspects, alone = deque(jobs), deque[Job](), False
    under_way: dict[Future[Outcome], Job] = {}
    finished: queue.SimpleQueue[Future[Outcome]] = queue.SimpleQueue()
    while waiting or under_way or suspects:
        if not waiting and not under_way:
            waiting, suspects, alone = suspects, deque(), True
        room = (1 if alone else workers.capacity()) - len(under_way)
        for job in [waiting.popleft() for _ in range(min(room, len(waiting)))]:
            future = workers.submit(job)
            under_way[future] = job
            future.add_done_callback(finished.put)
        try:
            # On Windows, Ctrl-C cannot break into an endless wait.
            future = finished.get(timeout=1)
        except queue.Empty:
            continue
        job = under_way.pop(future)
        try:
            outcome = future.result()
        except ImageFailed as failure:
            outcome = _failed(str(failure))
        except workers.death:
            if not alone:
                suspects.append(job)
                continue
            outcome = _failed("its worker died or hung, twice; the file may be damaged, or need more memory")
        yield job, outcome


def _failed(message: str) -> Outcome:
    return Outcome(Details({"status": "failed", "message": message}))


def _same_file(path: Path, other: str | None) -> bool:
    return other is not None and os.path.exists(other) and path.samefile(other)


def _software() -> dict[str, str]:
    versions = {"vesselfast": __version__, "python": platform.python_version()}
    for library in _LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            versions[library] = metadata.version(library)
    return versions
