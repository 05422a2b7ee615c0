"""MMEngine runs yapf over the whole config five times at start-up and again for each checkpoint, a second each."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from mmengine.config import config


def apply() -> None:
    stock: Callable[..., Any] = config.FormatCode

    @lru_cache(maxsize=8)
    def remembered(text: str, style: tuple[Any, ...], **options: Any) -> Any:
        return stock(text, style_config=dict(style), **options)

    def format_code(text: str, style_config: dict[str, Any], **options: Any) -> Any:
        return remembered(text, tuple(style_config.items()), **options)

    config.FormatCode = format_code
