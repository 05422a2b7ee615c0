"""What a DeepLabCut project's config says of its labels. It is often stale, so it never costs all of them."""

from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.files import read_settings
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.poses.names import keypoint_key


def project_of(table: Path) -> Path:
    """The folder that holds `labeled-data`, or the table's own when it is in no project."""
    return next((folder for folder in table.parents[:5] if (folder / "labeled-data").is_dir()), table.parent)


@dataclass(frozen=True)
class ProjectConfig:
    """Empty where there is no config, or it cannot be read."""

    path: Path
    settings: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of_project(cls, project: Path, findings: Findings) -> "ProjectConfig":
        path = min(project.glob("*config.yaml"), key=lambda file: len(file.name), default=project / "config.yaml")
        return cls.read(path, findings) if path.is_file() else cls(path)

    @classmethod
    def read(cls, path: Path, findings: Findings) -> "ProjectConfig":
        try:
            return cls(path, read_settings(path))
        except UnreadableError as error:
            findings.note(path, f"This config is not used, so the skeleton has no edges, because {error.cause}")
            return cls(path)

    @property
    def task(self) -> str | None:
        task = self.settings.get("Task")
        return task if isinstance(task, str) and task.strip() else None

    @property
    def individuals(self) -> list[str]:
        """Empty in a project of one animal."""
        is_multi = str(self.settings.get("multianimalproject")).lower() == "true"
        return list(dict.fromkeys(name for name in self._list("individuals") if is_multi and isinstance(name, str)))

    def edges(self, names: list[str]) -> tuple[tuple[int, int], ...]:
        # A new project's skeleton lists placeholder body parts, which DeepLabCut passes over too.
        return tuple(
            (names.index(link[0]), names.index(link[1]))
            for link in self._list("skeleton")
            if isinstance(link, list) and len(link) == 2 and link[0] in names and link[1] in names
        )

    def listed_parts(self, names: list[str], findings: Findings) -> list[str]:
        """Of a table's body parts, those that DeepLabCut would train on."""
        listed = [*self._list("multianimalbodyparts"), *self._list("bodyparts"), *self._list("uniquebodyparts")]
        keys = {keypoint_key(name) for name in listed if isinstance(name, str)}
        kept = [name for name in names if keypoint_key(name) in keys]
        if keys and not kept:
            findings.note(self.path, "It lists none of the labelled body parts, so all of them are read")
        elif keys and len(kept) < len(names):
            dropped = [name for name in names if name not in kept]
            findings.note(self.path, "Body parts that it does not list are left out, as in DeepLabCut", dropped)
        return kept or names

    def listed_tables(self, tables: list[Path], findings: Findings) -> list[Path]:
        """Those of the videos that DeepLabCut would train on."""
        videos = self.settings.get("video_sets")
        if not isinstance(videos, dict):
            return tables
        stems = {PureWindowsPath(video).stem.casefold() for video in videos}
        stems |= {f"{stem}_cropped" for stem in stems}
        kept = [table for table in tables if table.parent.name.casefold() in stems]
        if kept and (dropped := sorted({table.parent.name for table in tables if table not in kept})):
            text = "Folders of videos that its video_sets does not list are left out, as in DeepLabCut, unless named"
            findings.note(self.path, text, dropped)
        return kept or tables

    def _list(self, key: str) -> list[Any]:
        value = self.settings.get(key)
        return value if isinstance(value, list) else []
