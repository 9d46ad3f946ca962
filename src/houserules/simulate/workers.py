"""Playing a run's batches in this process, on this machine's cores, or on a Dask cluster. Results keep their order."""

import logging
import signal
import threading
import time
import warnings
from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, CancelledError
from itertools import islice
from typing import Any

from houserules.model.errors import Error
from houserules.model.message import Message
from houserules.model.words import printable
from houserules.simulate.batches import Batch, Batches, play_batch
from houserules.simulate.interrupts import on_interrupt

CLUSTER_PATIENCE = 15  # seconds, for a scheduler to answer or to have a worker

Played = Generator[Batch, None, None]


def here(batches: Batches) -> Played:
    for number in range(batches.games):
        yield play_batch(batches.work, range(number, number + 1), batches.traced)


def on_cores(batches: Batches, jobs: int) -> Played:
    import joblib

    # Ctrl-C reaches the workers too, and each would print a traceback. So they ignore it, and are stopped from here.
    # On Windows they must be told to. Elsewhere they inherit that, which covers their start too.
    deaf = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    parallel = joblib.Parallel(min(jobs, max(2, joblib.cpu_count())), return_as="generator", batch_size=1, **deaf)
    with on_interrupt(signal.SIG_IGN):
        results = parallel(joblib.delayed(play_batch)(batches.work, numbers) for numbers in batches)
    cut_short = True
    try:
        for batch in results:  # noqa: UP028 - `yield from` would close it too, but with a warning
            yield batch
        cut_short = False
    except BrokenExecutor as error:
        # A worker that could not load its work leaves a traceback, whose last line says why.
        last_words = error.__cause__ and str(error.__cause__).strip('"\n').splitlines()[-1]
        reason = last_words or Message("it was killed, or ran out of memory")
        raise batches.lost(Message("a worker died ({reason})", reason=reason)) from error
    finally:
        with warnings.catch_warnings(action="ignore"):  # that tasks were cancelled
            results.close()
        # If Python exits before this thread of joblib's has ended, joblib warns of a leaked semaphore.
        for thread in threading.enumerate():
            if cut_short and thread.name == "QueueFeederThread":
                thread.join(timeout=1)


def on_cluster(batches: Batches, address: str) -> Played:
    """Dask gives a dead worker's batch to another, so a run fails only if that keeps happening, or none is left."""
    try:
        import distributed
        from distributed.comm.addressing import resolve_address
    except ImportError:
        raise Error('--scheduler needs the dask extra: in the checkout, pip install ".[dask]"') from None
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL + 1)  # it would log what is raised here
    try:
        resolve_address(address)  # a client that is given a malformed one hangs on its way out
        client = distributed.Client(address, timeout=CLUSTER_PATIENCE, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, RuntimeError) as error:
        raise Error(printable(f'no Dask scheduler answers at "{address}": {error}')) from None
    with client:
        try:
            yield from _through(client, batches)
        except distributed.KilledWorker:
            raise batches.lost(Message("workers kept dying")) from None
        except (OSError, CancelledError):
            if client.status == "running":
                raise
            raise batches.lost(Message("the scheduler stopped answering")) from None


def _through(client: Any, batches: Batches) -> Played:
    unsent, sent = iter(batches), deque[Any]()
    last_staffed = time.monotonic()
    while True:
        threads = sum(client.nthreads().values())
        for numbers in islice(unsent, max(0, 3 * threads + 1 - len(sent))):
            sent.append(client.submit(play_batch, batches.work, numbers, pure=False))
        if not sent:
            return
        if threads:
            last_staffed = time.monotonic()
        elif time.monotonic() - last_staffed > CLUSTER_PATIENCE:
            raise batches.lost(Message("the cluster has had no worker for {count} seconds", count=CLUSTER_PATIENCE))
        try:
            batch = sent[0].result(timeout=1)
        except TimeoutError:
            continue
        sent.popleft()
        yield batch
