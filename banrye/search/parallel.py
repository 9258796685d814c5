"""Runs several iterators at once, and merges them in an order that does not depend on timing."""

import ctypes
import multiprocessing
import signal
import sys
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from ..errors import BanryeError
from ..programs import scratch

T = TypeVar("T")

FORK = sys.platform == "linux"  # Elsewhere lanes are threads, which mostly wait for programs.
PR_SET_PDEATHSIG = 1  # Asks Linux to end a worker when its parent dies, even by SIGKILL.
BATCH_SECONDS = 0.02
MAX_LEAD = 5_000  # Items by which this process's own lane may run ahead of the merge.


def merged(lane: Callable[[int], Iterator[T]], jobs: int) -> Generator[T, None, None]:
    """One item from each of `jobs` lanes in turn. Lane 0 runs here. Closing this ends the rest."""
    with _workers(lane, jobs) as pipes:
        yield from _merge(lane(0), pipes)


def alongside(
    own: Iterator[T], lane: Callable[[int], Iterator[T]], jobs: int
) -> Generator[T, None, None]:
    """`own` to its end, and after each of its items what the other lanes have made meanwhile.

    Unlike that of `merged`, this order does depend on timing.
    """
    with _workers(lane, jobs) as pipes:
        running = pipes[1:]
        for item in own:
            yield item
            for pipe in list(running):
                while pipe in running and pipe.poll():
                    batch = _received(pipe)
                    if batch[-1] is None:
                        running.remove(pipe)
                    yield from (item for item in batch if item is not None)


@contextmanager
def _workers(lane: Callable[[int], Iterator[T]], jobs: int) -> Iterator[list[Any]]:
    """Start all lanes but the first. Gives the pipe of each, and None for the first."""
    pipes: list[Any] = [None]
    workers: list[Any] = []
    stop = threading.Event()
    scratch.root()
    try:
        for index in range(1, jobs):
            ours, theirs = multiprocessing.Pipe(duplex=False)
            pipes.append(ours)
            kind: Any = multiprocessing.get_context("fork").Process if FORK else threading.Thread
            workers.append(kind(target=_serve, args=(lane, index, theirs, stop, pipes[1:])))
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                workers[-1].start()
            if FORK:
                theirs.close()
        yield pipes
    finally:
        stop.set()
        for pipe in pipes[1:]:
            pipe.close()
        started = [worker for worker in workers if worker.ident]
        if FORK and started:
            scratch.end_workers(*(worker.pid for worker in started))
        for worker in started:
            worker.join()


def _merge(own: Iterator[T], pipes: list[Any]) -> Iterator[T]:
    queues: list[deque[T | None]] = [deque() for _ in pipes]  # None ends a lane.
    turns = deque(range(len(pipes)))
    running = True
    while turns:
        turn = turns[0]
        if queues[turn]:
            if (item := queues[turn].popleft()) is None:
                turns.popleft()
            else:
                turns.rotate(-1)
                yield item
        elif turn and (not running or len(queues[0]) >= MAX_LEAD or pipes[turn].poll()):
            queues[turn].extend(_received(pipes[turn]))
        else:
            queues[0].append(next(own, None))
            running = queues[0][-1] is not None


def _received(pipe: Connection) -> Any:
    try:
        return pipe.recv()
    except EOFError:
        raise BanryeError("a worker ended unexpectedly: try --jobs 1") from None


def _serve(
    lane: Callable[[int], Iterator[T]],
    index: int,
    pipe: Connection,
    stop: threading.Event,
    inherited: list[Connection],
) -> None:
    if FORK:
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            signal.signal(number, lambda *_: None)  # The parent ends its workers.
        for other in inherited:
            other.close()
        scratch.enter_worker()
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    batch: list[T | None] = []
    due = time.monotonic()
    with pipe, suppress(BrokenPipeError):
        for item in lane(index):
            if stop.is_set():
                return
            batch.append(item)
            if time.monotonic() >= due:
                pipe.send(batch)
                batch, due = [], time.monotonic() + BATCH_SECONDS
        pipe.send([*batch, None])
