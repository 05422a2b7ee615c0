"""Decides which files a source stands for, and which reader takes each."""

import mmap
import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.files import read_settings, walk
from dgen_mmpose.core.marks import PREDICTED, is_own_folder, starts_with_mark
from dgen_mmpose.core.text import first_few
from dgen_mmpose.labels.draft import Draft
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.labels.formats.coco import CANONICAL, read_coco
from dgen_mmpose.labels.formats.deeplabcut import compare_copies, read_deeplabcut
from dgen_mmpose.labels.formats.deeplabcut_config import ProjectConfig, project_of
from dgen_mmpose.labels.formats.sleap import read_sleap
from dgen_mmpose.labels.formats.yolo import read_yolo
from dgen_mmpose.labels.suggested import LISTING, NOT_CORRECTED

Reader = tuple[Path, Callable[[], Draft | None]]

_TABLES, _YAML = (".csv", ".tsv", ".h5", ".hdf5"), (".yaml", ".yml")
_SUFFIXES = (*_TABLES, *_YAML, ".slp", ".json")
_FORMATS = "Name COCO JSON, a DeepLabCut project or table, a SLEAP .slp or a YOLO-pose project. Unpack archives first."
_SPLIT = re.compile(r"(ap10k|horse10)-\w+-split(\d+)\.json")
_PROTOCOL = re.compile(r"ak_P(\d)")
_VERSION = re.compile(r"\.v(\d+)(?=\.)")
#: Where DeepLabCut, SLEAP, Lightning Pose and Ultralytics keep models, with predictions and copies of the labels.
_MADE_BY_TOOLS = re.compile(
    r"models|predictions|outputs|multirun|runs|training-datasets|(dlc-models|evaluation-results)(-pytorch)?"
)
_SLEAP_MODEL_FILES = {"training_config.json", "training_config.yaml", "initial_config.json", "initial_config.yaml"}


def find_readers(path: Path, findings: Findings, *, images: Path | None, required: bool) -> list[Reader]:
    """`images` and `required` (whether pictures must exist) go to the readers that seek their own pictures."""
    if not path.exists():
        raise UnreadableError("there is no such file or folder", "Check the path.")
    in_folder = path.is_dir()
    readers: list[Reader] = []
    for file in _choose_files(path, findings) if in_folder else [path]:
        suffix = file.suffix.lower()
        if suffix == ".json":
            readers.append((file, partial(read_coco, file, findings, optional=in_folder)))
        elif suffix in _TABLES:
            readers.append((file, partial(read_deeplabcut, file, findings)))
        elif suffix == ".slp":
            readers.append(
                (file, partial(read_sleap, file, findings, images=images, required=required, optional=in_folder))
            )
        elif suffix not in _YAML:
            raise UnreadableError("this is no label file of a known kind", _FORMATS)
        elif _mentions(file, rb"bodyparts|data_dir") and not _mentions(file, b"kpt_shape"):
            config = ProjectConfig.read(file, findings)
            tables = _choose_tables(_list_files(file.parent, findings)["DeepLabCut"], findings, config)
            readers += [(table, partial(read_deeplabcut, table, findings, config=config)) for table in tables]
        else:
            readers.append((file, partial(read_yolo, file, read_settings(file), findings, images=images)))
    if not readers and (path / LISTING).is_file():
        raise UnreadableError(*NOT_CORRECTED)
    if not readers:
        raise UnreadableError("it holds no keypoint labels", _FORMATS)
    return readers


def check_splits(paths: list[Path], findings: Findings) -> None:
    """A data set's splits partition the same pictures, so one split's test pictures are another's training set."""
    first: dict[str, re.Match[str]] = {}
    for path in paths:
        if (match := _SPLIT.fullmatch(path.name)) and (other := first.setdefault(match[1], match))[2] != match[2]:
            findings.refuse(path, f"it is of another split than {other[0]}", "Name files of one split only.")


def _list_files(folder: Path, findings: Findings) -> dict[str, list[Path]]:
    """What could be labels below `folder`, by format. What tools have made counts only if there is nothing else."""
    found: dict[str, list[Path]] = {"DeepLabCut": [], "YOLO": [], "SLEAP": [], "COCO": []}
    made: list[Path] = []
    model_folders: list[Path] = []
    for parent, names in walk(folder):
        inside = Path(parent).relative_to(folder).parts
        if "labeled-data" in inside:  # whose folders are named after videos
            inside = inside[: inside.index("labeled-data")]
        if inside and (_SLEAP_MODEL_FILES.intersection(names) or is_own_folder(Path(parent), names)):
            model_folders.append(Path(parent))
        is_made = any(map(_MADE_BY_TOOLS.fullmatch, inside)) or any(map(Path(parent).is_relative_to, model_folders))
        for name in names:
            if name.lower().endswith(_SUFFIXES) and (kind := _format_of(file := Path(parent, name))):
                found[kind].append(file)
                if is_made or _holds_predictions(file):
                    made.append(file)
    if len(made) == sum(map(len, found.values())):
        made = [file for file in made if _holds_predictions(file)]
    _note_unread(folder, "Predictions, and the files that go with models, are not read", made, findings)
    return {kind: [file for file in files if file not in made] for kind, files in found.items()}


def _format_of(file: Path) -> str | None:
    name = file.name.lower()
    if name.endswith(_TABLES):
        return "DeepLabCut" if name.startswith("collecteddata") else None
    if name.endswith(_YAML):
        return "YOLO" if _mentions(file, b"kpt_shape") and _mentions(file, b"names") else None
    if name.endswith(".slp"):
        return "SLEAP"
    return "COCO" if _mentions(file, rb'"(annotations|images|categories|joints_vis)"|\x00') else None


def _holds_predictions(file: Path) -> bool:
    """As far as can be told without reading it."""
    if file.suffix.lower() == ".slp":
        return ".predictions." in file.name.lower() or starts_with_mark(file.with_suffix(".json"), PREDICTED)
    if file.suffix.lower() == ".csv":
        return _mentions(file, rb"(?m)^coords,.*,likelihood", within=1 << 20)
    return starts_with_mark(file, PREDICTED)


def _mentions(file: Path, pattern: bytes, within: int = 1 << 40) -> bool:
    """Look without parsing, so that a broken label file is still chosen, and then reported."""
    if not file.is_file() or not file.stat().st_size:
        return False
    with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return re.compile(pattern).search(data, 0, within) is not None


def _choose_files(folder: Path, findings: Findings) -> list[Path]:
    """The files of one format: that of the project nearest to the top of the folder."""
    found = {kind: files for kind, files in _list_files(folder, findings).items() if files}
    if not found:
        return []

    def depth(kind: str) -> int:
        if kind == "COCO" and any(_SPLIT.fullmatch(file.name) for file in found[kind]):
            return 0  # Horse-10 ships DeepLabCut tables beside its COCO files
        return min(len((project_of(file) if kind == "DeepLabCut" else file.parent).parts) for file in found[kind])

    # A copy that `dgen` wrote into the folder is older than the labels that it was made from.
    copies = [file for file in found.get("COCO", []) if _mentions(file, CANONICAL.encode(), within=200)]
    if copies and sum(map(len, found.values())) > len(copies):
        _note_unread(folder, "Copies written by dgen are not read", copies, findings)
        found = {kind: rest for kind, files in found.items() if (rest := [f for f in files if f not in copies])}
    kind = min(found, key=depth)
    others = [file for other, files in found.items() if other != kind for file in files]
    _note_unread(folder, f"It is read as {kind}. Labels in other formats are not read unless named", others, findings)
    if kind == "DeepLabCut":
        return _choose_tables(found[kind], findings)
    files = found[kind]
    if kind != "YOLO":
        files = (_choose_split if kind == "COCO" else _choose_version)(folder, files, findings)
    if len(files) > 1:
        findings.note(folder, "These files are joined", [str(file.relative_to(folder)) for file in files])
    return files


def _note_unread(folder: Path, text: str, files: list[Path], findings: Findings) -> None:
    if files:
        findings.note(folder, text, [str(file.relative_to(folder)) for file in files])


def _choose_split(folder: Path, files: list[Path], findings: Findings) -> list[Path]:
    """AP-10K, Horse-10 and Animal Kingdom each ship several partitions of the same pictures."""
    if splits := {file: int(match[2]) for file in files if (match := _SPLIT.fullmatch(file.name))}:
        first = min(splits.values())
        text, kept = f"Only split{first} is read", [file for file in splits if splits[file] == first]
    elif protocols := {file: match[1] for file in files if (match := _PROTOCOL.match(file.parent.name))}:
        last = max(protocols.values())
        text, kept = f"Only protocol P{last} is read", [file for file in protocols if protocols[file] == last]
    else:
        # Animal-Pose's own file says the least, so a conversion beside it leads.
        return sorted(files, key=lambda file: file.name == "keypoints.json")
    if len(kept) < len(files):
        findings.note(folder, f"{text}, because the others hold the same pictures")
    return kept


def _choose_version(folder: Path, files: list[Path], findings: Findings) -> list[Path]:
    """SLEAP saves labels.v001.slp, labels.v002.slp and so on."""
    ordered = sorted(files, key=lambda file: int(match[1]) if (match := _VERSION.search(file.name)) else -1)
    latest = {file.with_name(_VERSION.sub(".v", file.name)): file for file in ordered}.values()
    _note_unread(folder, "Earlier versions are not read", [file for file in files if file not in latest], findings)
    return [file for file in files if file in latest]


def _choose_tables(files: list[Path], findings: Findings, named: ProjectConfig | None = None) -> list[Path]:
    """Those that each project's config lists. `named` is the config, where the user gave one."""
    by_project: dict[Path, list[Path]] = defaultdict(list)
    for file in files:
        by_project[project_of(file)].append(file)
    chosen = []
    for project, own_files in by_project.items():
        config = named or ProjectConfig.of_project(project, findings)
        # Lightning Pose keeps a table for each view at the top.
        views = [file for file in own_files if file.parent == project and (project / "labeled-data").is_dir()]
        chosen += _one_copy_of_each(views, findings)
        own_files = [file for file in own_files if file not in views]
        by_video: dict[Path, list[Path]] = defaultdict(list)
        for table in _one_copy_of_each(config.listed_tables(own_files, findings), findings):
            by_video[table.parent].append(table)
        for video, tables in by_video.items():
            chosen += _of_the_scorer(video, tables, config, findings)
    return chosen


def _one_copy_of_each(files: list[Path], findings: Findings) -> list[Path]:
    """The CSV, where there is an H5 too."""
    copies: dict[Path, list[Path]] = defaultdict(list)
    for file in files:
        copies[file.with_suffix("")].append(file)
    for table, *others in copies.values():
        if others and table.suffix.lower() == ".csv":
            compare_copies(table, others[0], findings)
    return [table for table, *_ in copies.values()]


def _of_the_scorer(video: Path, tables: list[Path], config: ProjectConfig, findings: Findings) -> list[Path]:
    if len(tables) == 1:
        return tables
    stems, own = [table.stem for table in tables], f"CollectedData_{config.settings.get('scorer')}"
    if own not in stems:
        findings.refuse(video, f"it has several tables: {first_few(stems)}", "Name the ones to read.")
        return []
    findings.note(video, f"Only {own} is read, and not", [stem for stem in stems if stem != own])
    return [tables[stems.index(own)]]
