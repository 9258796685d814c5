"""One batch of drawn calls, in which a strategy's fault is the user's error."""

from collections.abc import Callable

from hypothesis.errors import Flaky, Unsatisfiable

from ..errors import BanryeError
from ..problem.batch import run_batch
from .arguments import Calls
from .call import Call

BATCH_SEEDS = 2**64  # So far apart that no two searches share a batch.


def visit_calls(calls: Calls, seed: int, most: int, visit: Callable[[Call], None]) -> None:
    try:
        run_batch(calls, seed, most, visit)
    except (Flaky, Unsatisfiable):
        return  # The visitor has seen every call, so it knows about either.
    except BanryeError:
        raise
    except Exception as error:
        raise BanryeError(f"a strategy failed: {type(error).__name__}: {error}") from error
