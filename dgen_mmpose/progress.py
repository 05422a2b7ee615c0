"""What a command shows while it works: a progress bar, and not its libraries' chatter."""

import io
import logging
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from tqdm import tqdm


def progress_bar(title: str, total: int, done: int = 0) -> tqdm:
    layout = "{desc} {percentage:3.0f}% |{bar}| {elapsed} gone, {remaining} left{postfix}"
    # A log file gets a line now and then, not ten a second.
    interval = 0.2 if sys.stderr.isatty() else 30
    return tqdm(
        desc=title, total=total, initial=done, bar_format=layout, smoothing=0.05, mininterval=interval, maxinterval=60
    )


@contextmanager
def quietly() -> Iterator[None]:
    """For libraries that narrate their steps, and warn of their own internals."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(), redirect_stdout(io.StringIO()):
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(logging.NOTSET)
