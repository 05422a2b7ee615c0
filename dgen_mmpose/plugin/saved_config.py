"""Reads the config that a run saved, without running it or anything that it names.

A config is Python, and its `type` may name any function that can be imported. MMEngine saves one as plain
assignments, though, so it can be read as data, and its types can be held to those that are registered.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import mmengine.registry
import mmpose.registry
from mmengine.config import Config
from mmengine.registry import Registry

from dgen_mmpose.core import limits
from dgen_mmpose.core.console import quietly
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.files import as_list, read_bytes
from dgen_mmpose.core.text import first_few, printable, quoted
from dgen_mmpose.plugin.config_files import literal_config

#: Registered, but they run a config that they are given.
_RUN_OTHER_FILES = {"DWPoseDistiller"}
#: Options that make a registered part open another file as code or as a pickle.
_OPEN_OTHER_FILES = {"from_file", "checkpoint_path", "pretrained_cfg", "pretrained_cfg_overlay"}
_OWN_SCOPES = (None, "mmpose", "mmengine")


class NeedsCodeError(UserError):
    """The config cannot be used without running code that comes with it."""


def read_saved_config(path: Path) -> Config:
    """Raises `NeedsCodeError` for anything but values given to names, and `SyntaxError` for a damaged file."""
    settings: dict[str, Any] = {}
    for statement in ast.parse(read_bytes(path, limits.SETTINGS_BYTES)).body:
        try:
            match statement:
                case ast.Expr(value=ast.Constant()):
                    pass
                case ast.Assign(targets=[ast.Name(id=name)], value=value):
                    settings[name] = _value(value, settings)
                case ast.Assign(targets=[ast.Subscript(value=owner, slice=key)], value=value):
                    _value(owner, settings)[_value(key, settings)] = _value(value, settings)
                case _:
                    raise ValueError
        except (ValueError, LookupError, TypeError):
            raise NeedsCodeError(f"line {statement.lineno} of {path.name} is code, and not a plain setting") from None
    if "_base_" in settings:
        raise NeedsCodeError(f"{path.name} inherits from other configs")
    modules = (settings.get("custom_imports") or {}).get("imports") or []
    if own := [str(name) for name in as_list(modules) if name != "dgen_mmpose"]:
        raise NeedsCodeError(f"it needs modules of its own ({printable(first_few(own))})")
    return literal_config(settings)


def _value(node: ast.expr, settings: dict[str, Any]) -> Any:
    match node:
        case ast.Call(func=ast.Name(id="dict"), args=arguments, keywords=keywords) if all(k.arg for k in keywords):
            named = {str(keyword.arg): _value(keyword.value, settings) for keyword in keywords}
            return dict(*(_value(argument, settings) for argument in arguments), **named)
        case ast.Dict(keys=keys, values=values) if None not in keys:
            pairs = zip(filter(None, keys), values, strict=True)
            return {_value(key, settings): _value(value, settings) for key, value in pairs}
        case ast.List(elts=items):
            return [_value(item, settings) for item in items]
        case ast.Tuple(elts=items):
            return tuple(_value(item, settings) for item in items)
        case ast.Subscript(value=owner, slice=key):
            return _value(owner, settings)[_value(key, settings)]
        case ast.Name(id=name):
            return settings[name]
    return ast.literal_eval(node)


def check_parts(settings: Any) -> None:
    """Refuse settings that are about to be built, if they name anything but the parts registered with MMPose."""
    for key, value in _options(settings):
        if key in ("type", "constructor") and not _is_registered(value):
            raise NeedsCodeError(f"its part {quoted(value)} is neither MMPose's nor this package's")
        if key in ("_scope_", "default_scope") and value not in _OWN_SCOPES:
            raise NeedsCodeError(f"it takes parts from {quoted(value)}")
        if key in _OPEN_OTHER_FILES and value:
            raise NeedsCodeError(f"its option {key} opens {quoted(value)}")


def _options(settings: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(settings, dict):
        for key, value in settings.items():
            yield key, value
            # A keypoint's `type` is its half of the body.
            if key != "keypoint_info":
                yield from _options(value)
    elif isinstance(settings, list | tuple):
        for item in settings:
            yield from _options(item)


def _is_registered(part: object) -> bool:
    """Looked up by hand, since a registry that is asked for an unknown name tries to import it."""
    if not isinstance(part, str) or (name := part.removeprefix("mmpose.")) in _RUN_OTHER_FILES:
        return False
    members = [*vars(mmpose.registry).values(), *vars(mmengine.registry).values()]
    registries = [member for member in members if isinstance(member, Registry)]
    if not any(name in registry.module_dict for registry in registries):
        with quietly():
            for registry in registries:
                registry.import_from_location()
    return any(name in registry.module_dict for registry in registries)
