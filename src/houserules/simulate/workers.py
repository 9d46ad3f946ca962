"""Playing a run's batches in this process, on this machine's cores, or on a Dask cluster. Results keep their order."""

import logging
import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import CancelledError
from functools import partial
from itertools import islice
from typing import Any

from houserules.model.errors import Error
from houserules.model.message import Message
from houserules.model.words import printable
from houserules.simulate.batches import Batch, Batches, play_batch
from houserules.simulate.cores import in_workers

CLUSTER_PATIENCE = 15  # seconds, for a scheduler to answer or to have a worker

Played = Generator[Batch, None, None]


def here(batches: Batches) -> Played:
    for number in range(batches.games):
        yield play_batch(batches.work, range(number, number + 1), batches.traced)


def on_cores(batches: Batches, jobs: int) -> Played:
    return in_workers(partial(play_batch, batches.work), batches, jobs, batches.lost)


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
