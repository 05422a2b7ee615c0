"""The progress bar of every command."""

import sys

from tqdm import tqdm


def progress_bar(title: str, total: int, done: int = 0) -> tqdm:
    layout = "{desc} {percentage:3.0f}% |{bar}| {elapsed} gone, {remaining} left{postfix}"
    # A log file gets a line now and then, not ten a second.
    interval = 0.2 if sys.stderr.isatty() else 30
    return tqdm(
        desc=title, total=total, initial=done, bar_format=layout, smoothing=0.05, mininterval=interval, maxinterval=60
    )
