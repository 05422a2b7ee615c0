"""Decides which files a source stands for, and which reader takes each."""

import mmap
import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.files import read_settings, walk
from dgen_mmpose.core.text import first_few
from dgen_mmpose.labels.draft import Draft
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.labels.formats.coco import CANONICAL, read_coco
from dgen_mmpose.labels.formats.deeplabcut import compare_copies, project_of, read_config, read_deeplabcut
from dgen_mmpose.labels.formats.sleap import read_sleap
from dgen_mmpose.labels.formats.yolo import read_yolo

Reader = tuple[Path, Callable[[], Draft | None]]

_TABLES, _YAML = (".csv", ".tsv", ".h5", ".hdf5"), (".yaml", ".yml")
_FORMATS = "Name COCO JSON, a DeepLabCut project or table, a SLEAP .slp or a YOLO-pose project. Unpack archives first."
_SPLIT = re.compile(r"(ap10k|horse10)-\w+-split(\d+)\.json")
_PROTOCOL = re.compile(r"ak_P(\d)")
_VERSION = re.compile(r"\.v(\d+)(?=\.)")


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
            readers.append((file, partial(read_sleap, file, findings, images=images, required=required)))
        elif suffix not in _YAML:
            raise UnreadableError("this is no label file of a known kind", _FORMATS)
        elif "bodyparts" in (settings := read_settings(file)):
            tables = _choose_tables(_list_files(file.parent / "labeled-data")["DeepLabCut"], findings)
            readers += [(table, partial(read_deeplabcut, table, findings, config=settings)) for table in tables]
        else:
            readers.append((file, partial(read_yolo, file, settings, findings, images=images)))
    if not readers:
        raise UnreadableError("it holds no keypoint labels", _FORMATS)
    return readers


def check_splits(paths: list[Path], findings: Findings) -> None:
    """A data set's splits partition the same pictures, so one split's test pictures are another's training set."""
    first: dict[str, re.Match[str]] = {}
    for path in paths:
        if (match := _SPLIT.fullmatch(path.name)) and (other := first.setdefault(match[1], match))[2] != match[2]:
            findings.refuse(path, f"it is of another split than {other[0]}", "Name files of one split only.")


def _list_files(folder: Path) -> dict[str, list[Path]]:
    """What could be labels below `folder`, by format."""
    found: dict[str, list[Path]] = {"DeepLabCut": [], "YOLO": [], "SLEAP": [], "COCO": []}
    for parent, names in walk(folder):
        for name in names:
            lower = name.lower()
            if lower.endswith(_TABLES) and lower.startswith("collecteddata"):
                # DeepLabCut keeps a merged copy of all the tables there.
                if "training-datasets" not in Path(parent).relative_to(folder).parts:
                    found["DeepLabCut"].append(Path(parent, name))
            elif lower.endswith(_YAML) and all(_mentions(Path(parent, name), key) for key in (b"kpt_shape", b"names")):
                found["YOLO"].append(Path(parent, name))
            elif lower.endswith(".slp") and ".predictions." not in lower:
                found["SLEAP"].append(Path(parent, name))
            elif lower.endswith(".json") and _mentions(Path(parent, name), rb'"(annotations|images|categories)"|\x00'):
                found["COCO"].append(Path(parent, name))
    return found


def _mentions(file: Path, pattern: bytes, within: int = 1 << 40) -> bool:
    """Look without parsing, so that a broken label file is still chosen, and then reported."""
    if not file.is_file() or not file.stat().st_size:
        return False
    with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return re.compile(pattern).search(data, 0, within) is not None


def _choose_files(folder: Path, findings: Findings) -> list[Path]:
    """The files of one format: that of the project nearest to the top of the folder."""
    found = {kind: files for kind, files in _list_files(folder).items() if files}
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


def _choose_tables(files: list[Path], findings: Findings) -> list[Path]:
    """One table for each video: the project's scorer's, and the CSV where there is an H5 too."""
    by_video: dict[Path, dict[str, list[Path]]] = defaultdict(dict)
    for file in files:
        by_video[file.parent].setdefault(file.stem, []).append(file)
    chosen = []
    for video, by_scorer in by_video.items():
        if len(by_scorer) > 1:
            stem = f"CollectedData_{read_config(project_of(video / 'table')).get('scorer')}"
            if stem not in by_scorer:
                findings.refuse(video, f"it has several tables: {first_few(list(by_scorer))}", "Name the ones to read.")
                continue
            findings.note(video, f"Only {stem} is read, and not", [other for other in by_scorer if other != stem])
            by_scorer = {stem: by_scorer[stem]}
        ((table, *copies),) = by_scorer.values()
        if copies and table.suffix.lower() == ".csv":
            compare_copies(table, copies[0], findings)
        chosen.append(table)
    return chosen
