"""Where jobs run: in processes on this machine, or on a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import NamedTuple

from vesselfast.batch.jobs import Job
from vesselfast.batch.one_image import Outcome, prepare, process
from vesselfast.batch.settings import Settings
from vesselfast.errors import BackendError, install_command
from vesselfast.inference.backends import uses_gpu


class Workers(NamedTuple):
    submit: Callable[[Job], Future[Outcome]]
    capacity: Callable[[], int]
    """How many jobs to keep under way. Bounding them keeps memory flat."""
    death: type[Exception] | tuple[()]
    """What a job raises if its worker dies."""


@contextmanager
def this_process(settings: Settings) -> Iterator[Workers]:
    """For a single image, where there is no other for a crash to take along, and no time to start a worker."""

    def submit(job: Job) -> Future[Outcome]:
        future: Future[Outcome] = Future()
        try:
            future.set_result(process(job, settings))
        except Exception as error:
            future.set_exception(error)
        return future

    yield Workers(submit, lambda: 1, ())


@contextmanager
def local_workers(settings: Settings, count: int | None, jobs: list[Job]) -> Iterator[Workers]:
    from loky import cpu_count

    from vesselfast.batch.gpu import BATCH_SIZE, GpuFeeder
    from vesselfast.batch.processes import ProcessPool, WorkerDied

    count = min(count or cpu_count(), len(jobs))
    network = settings.modality is not None and any(job.mask is None for job in jobs)
    on_gpu = network and uses_gpu(settings.backend)
    # On the way to a GPU, one batch gathers while another runs.
    lanes = 2 * (count + BATCH_SIZE) if on_gpu else count
    pool = ProcessPool(count, partial(prepare, settings, network and not on_gpu))
    with ExitStack() as stack:
        threads = ThreadPoolExecutor(lanes)
        stack.callback(threads.shutdown, cancel_futures=True)
        stack.callback(pool.close)
        feeder = GpuFeeder(pool, settings) if on_gpu else None

        def work(job: Job) -> Outcome:
            return feeder.process(job) if feeder else pool.call(process, job, settings)

        yield Workers(lambda job: threads.submit(work, job), lambda: 2 * lanes, WorkerDied)


@contextmanager
def cluster_workers(settings: Settings, address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm import CommClosedError
    except ImportError as error:
        raise BackendError(f"a scheduler needs Dask; run {install_command('cluster')}") from error

    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BackendError(f"no Dask scheduler answers at {address} ({error}); check its address") from error
    with client:
        executor = client.get_executor(pure=False)
        threads = 0
        submitted = 0

        def capacity() -> int:
            # Workers come and go. Asking once for each round of jobs is enough to follow them.
            nonlocal threads, submitted
            if submitted >= threads:
                threads, submitted = sum(client.nthreads().values()), 0
            submitted += 1
            return 3 * threads + 8

        try:
            yield Workers(lambda job: executor.submit(process, job, settings), capacity, KilledWorker)
        except (CancelledError, ClosedClientError, CommClosedError) as error:
            raise BackendError(
                f"the scheduler at {address} was lost; start it again, and the same command goes on where it stopped"
            ) from error
