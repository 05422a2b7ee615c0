"""What the user sees while the work goes on: messages and a progress bar, and not the libraries' chatter."""

import io
import logging
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field

from tqdm import tqdm

from dgen_mmpose.core.text import printable


@dataclass
class Console:
    """Prints only if `verbose`. The notes are kept either way, for the result to carry."""

    verbose: bool = False
    notes: list[str] = field(default_factory=list)

    def say(self, text: str) -> None:
        if self.verbose:
            print(text, flush=True)

    def note(self, *notes: str) -> None:
        """Something that the user should know, though the work goes on."""
        for text in notes:
            self.notes.append(text)
            self.warn(f"Note: {printable(text)}")

    def warn(self, text: str) -> None:
        if self.verbose:
            tqdm.write(text, file=sys.stderr)

    def progress_bar(self, title: str, total: int, done: int = 0) -> tqdm:
        return tqdm(
            desc=title,
            total=total,
            initial=done,
            bar_format="{desc} {percentage:3.0f}% |{bar}| {elapsed} gone, {remaining} left{postfix}",
            smoothing=0.05,
            # A log file gets a line now and then, not ten a second.
            mininterval=0.2 if sys.stderr.isatty() else 30,
            maxinterval=60,
            disable=not self.verbose,
        )


@contextmanager
def quietly() -> Iterator[None]:
    """For libraries that narrate their steps, and warn of their own internals."""
    before = logging.root.manager.disable
    logging.disable(max(before, logging.WARNING))
    try:
        with warnings.catch_warnings(), redirect_stdout(io.StringIO()):
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(before)
