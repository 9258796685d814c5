"""The limits under which a user's function runs in this process."""

import ctypes
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from ..interrupts import insisting

FUNCTION_SECONDS = 10.0  # Far beyond any judge's limit, since a function has no stated one.
CALLER_FRAMES = 200  # More than pytest, Hypothesis and a hunt use together.


class TimeUp(BaseException):
    """Not an Exception, so that the function's own handlers let it through."""


@contextmanager
def as_at_top_level() -> Iterator[None]:
    """Give the whole recursion limit, whatever the callers have used, and print any integer."""
    recursion, digits = sys.getrecursionlimit(), sys.get_int_max_str_digits()
    sys.setrecursionlimit(recursion + CALLER_FRAMES)
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(digits)
        if sys.getrecursionlimit() == recursion + CALLER_FRAMES:  # Else the function set its own.
            sys.setrecursionlimit(recursion)


def _ring(*_: object) -> None:
    raise TimeUp


@contextmanager
def alarm(seconds: float) -> Iterator[None]:
    """Raise TimeUp in this thread after a while. A timer that the host has set is left alone."""
    main = threading.current_thread() is threading.main_thread()
    if main and hasattr(signal, "setitimer") and not signal.getitimer(signal.ITIMER_REAL)[0]:
        handler = signal.signal(signal.SIGALRM, _ring)
        arm = partial(signal.setitimer, signal.ITIMER_REAL)
        try:
            with insisting(TimeUp, arm):
                arm(seconds)
                yield
        finally:
            arm(0)
            signal.signal(signal.SIGALRM, handler)
    else:
        target = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(TimeUp)
        timers = []

        def start(delay: float) -> None:
            timers.append(
                threading.Timer(delay, ctypes.pythonapi.PyThreadState_SetAsyncExc, target)
            )
            timers[-1].start()

        try:
            with insisting(TimeUp, start):
                start(seconds)
                yield
        finally:
            for timer in timers:
                timer.cancel()
