"""The methods of a study, each a change to the recipe's config."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.plugin.config_files import input_size, set_sizes

ORACLES = ("oracle", "oracle-full")
SPLITS = ("random", "heuristic", "geometric", "attention")
_HOOKS = dict(mixstyle="MixStyleHook", gradsur="GradSurHook", swad="SWADHook", fish="FishHook")
PAPER_METHODS = ("erm", *ORACLES, *_HOOKS, *SPLITS)
#: Each one's decomposition.
_WINDOWS = {"windows": "closeness", "random-windows": "shuffled"}
METHODS = (*PAPER_METHODS, *_WINDOWS)


def _switch(word: str) -> bool:
    return bool(("off", "on").index(word))


def _one_of(*words: str) -> Callable[[str], str]:
    return lambda word: words[words.index(word)]


_SPLIT_OPTIONS: dict[str, Callable[[str], Any]] = dict(
    k=int, blocks=int, at=float, attention=_switch, copy_decoders=_switch
)
_WINDOW_OPTIONS: dict[str, Callable[[str], Any]] = dict(k=int, at=float, window=int)
_OPTIONS: dict[str, dict[str, Callable[[str], Any]]] = dict(
    dict.fromkeys(SPLITS, _SPLIT_OPTIONS) | dict.fromkeys(_WINDOWS, _WINDOW_OPTIONS),
    erm=dict(size=int),
    attention=_SPLIT_OPTIONS | dict(vote=_one_of("cosine", "weight"), positions=_one_of("predicted", "true")),
    mixstyle=dict(p=float, alpha=float),
    swad=dict(segments=int),
    fish=dict(meta_lr=float),
)


@dataclass(frozen=True)
class Method:
    """`name` is as the user wrote it, such as `attention:k=6,blocks=1`, and `kind` is its first word."""

    name: str
    kind: str
    options: dict[str, Any]

    @classmethod
    def parse(cls, name: str) -> "Method":
        kind, _, rest = name.partition(":")
        if kind not in METHODS:
            raise unknown_name("method", kind, METHODS)
        options, known = {}, _OPTIONS.get(kind, {})
        for key, _, value in (option.partition("=") for option in filter(None, rest.split(","))):
            if key not in known:
                raise UserError(f"{kind} has no option {key!r}. It has: {', '.join(known) or 'none'}.")
            try:
                options[key] = known[key](value)
            except ValueError:
                raise UserError(f"{value!r} is no value for {key} in {name}. See docs/studies.md.") from None
        return cls(name, kind, options)

    def apply(self, config: Any, domain: str) -> None:
        """`domain` is `species` or `family`: whichever the target is."""
        model, split, options = config.model, config.default_hooks.split, dict(self.options)
        concepts = options.pop("k", 3) if self.kind in SPLITS else 0
        window, size = model.backbone.get("window_size"), options.pop("size", None)
        if self.kind in _WINDOWS:
            concepts = options.pop("k", model.backbone.num_concepts if window else 1)
            set_sizes(config, input_size(config), options.pop("window", window or _window_size(config)))
        elif window or size:
            set_sizes(config, (size, size) if size else input_size(config), window=None)
        for part in (model.backbone, model.neck, model.head):
            part.num_concepts = concepts
        model.neck.attention = options.pop("attention", self.kind == "attention")
        split.method = self.kind if self.kind in SPLITS else _WINDOWS.get(self.kind)
        if self.kind in _WINDOWS:
            if "frozen_blocks" in model.backbone:  # every trained block branches
                model.backbone.split_blocks = model.backbone.depth - model.backbone.frozen_blocks
            split.update(dict(at=0.25, lr_factor=1) | options)
        elif self.kind in SPLITS:
            model.backbone.split_blocks = options.pop("blocks", model.backbone.split_blocks)
            # As in the paper, only the attention decomposition needs a first stage.
            if self.kind != "attention" and "at" not in options:
                split.update(at=0, lr_factor=1)
            split.update(options)
        elif self.kind in _HOOKS:
            config.custom_hooks = [*config.get("custom_hooks", ()), dict(type=_HOOKS[self.kind], **options)]
        if self.kind in ("gradsur", "fish"):
            config.train_dataloader.batch_sampler = dict(type="DomainBatchSampler", by=domain)


def _window_size(config: Any) -> int:
    """For a recipe that has none: about five eighths of path 0's side, in whole steps of the backbone."""
    step = 14 if "model_name" in config.model.backbone else 32
    return step * max(1, round(5 / 8 * max(input_size(config)) / step))
