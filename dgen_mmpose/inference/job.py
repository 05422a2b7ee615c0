"""Predicts a set of inputs into a folder, so that what is finished survives whatever stops the rest."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.core.files import Location
from dgen_mmpose.core.outputs import replacing
from dgen_mmpose.core.text import first_few, printable
from dgen_mmpose.inference.finding import detectors
from dgen_mmpose.inference.finding.box_file import BoxFile
from dgen_mmpose.inference.journal import Journal
from dgen_mmpose.inference.predictor import Predictor, check_video_options
from dgen_mmpose.inference.writers import coco, deeplabcut, drawing, sleap
from dgen_mmpose.media.sources import find_sources
from dgen_mmpose.media.video import probe, video_writer
from dgen_mmpose.poses.frames import Frame, Source

UNFINISHED = "unfinished.jsonl"
#: The writer of each table, and the packages that it needs.
TABLES = {
    "csv": (deeplabcut.write_csv, ()),
    "h5": (deeplabcut.write_h5, ("pandas", "tables")),
    "slp": (sleap.write_slp, ("sleap_io",)),
}


@dataclass(frozen=True)
class Settings:
    """The options of `dgen predict`, which a resumed run must repeat."""

    model: str
    detector: str
    detector_weights: str | None
    boxes: str | None
    min_score: float | None
    precision: str
    every: int
    smooth: int
    tables: list[str]
    draw: bool


class Job:
    """`problems` lists the files that could not be used, and `animals` counts the poses found."""

    def __init__(
        self, inputs: Sequence[Location], out: Path, settings: Settings, console: Console, trust_code: bool
    ) -> None:
        check_video_options(settings.every, settings.smooth)
        for table in settings.tables:
            if table not in TABLES:
                raise unknown_name("table", table, TABLES)
            for package in TABLES[table][1]:
                import_extra(package, f"{table} tables")
        self.out, self.settings, self.console = out, settings, console
        self.root, self.sources = find_sources(inputs, outside=out)
        self.journal = Journal(out / UNFINISHED, self.root)
        self.problems: dict[Source, str] = {}
        self.animals = 0
        self.predictor = Predictor(
            settings.model,
            settings.detector,
            settings.detector_weights,
            settings.min_score,
            settings.precision,
            trust_code,
        )
        console.note(*self.predictor.notes)

    def run(self) -> None:
        detect = self.predictor.detector(self.sources, self.settings.boxes)
        if isinstance(detect, BoxFile) and detect.unlisted:
            names = first_few([source.name for source in detect.unlisted])
            self.console.note(f"The boxes file does not name {names}, so no animal is looked for there.")
        videos = {source: probe(source.path).frames for source in self.sources if source.is_video}
        done = self._start()
        pictures = [source for source in self.sources if not source.is_video and source.name not in done]
        videos = {source: frames for source, frames in videos.items() if source.name not in done}
        with self.console.progress_bar("predicting", len(pictures) + sum(videos.values())) as self.bar:
            if not all(source.is_video for source in self.sources):
                self._pictures(pictures, detect)
            for video in videos:
                self._video(video, detect)
        if not self.problems:
            self.journal.path.unlink()

    def _start(self) -> set[str]:
        """The files that an earlier run finished."""
        asked = asdict(self.settings) | dict(folder=str(self.root))
        if self.journal.path.exists():
            self.journal.drop_cut_line()
            records = self.journal.records()
            if (began := next(records, None)) is not None:
                if changed := [f"{key} was {began.get(key)!r}" for key in asked if began.get(key) != asked[key]]:
                    raise UserError(f"Cannot resume with other settings: {'; '.join(changed)}.")
                return {record.get("file") or record["video"] for record in records}
        self.journal.note(**asked)
        return set()

    def _pictures(self, sources: list[Source], detect: detectors.Detector) -> None:
        with self._saving(self.journal, "predictions"):
            for frame in self.predictor.pictures(sources, detect, self._report):
                if self.settings.draw:
                    drawing.save_drawn(self.out / "drawn", frame, self.predictor.card)
                self._keep(self.journal, frame)

    def _video(self, source: Source, detect: detectors.Detector) -> None:
        journal = Journal(self.out / f"{source.name}.{UNFINISHED}", self.root)
        journal.path.parent.mkdir(parents=True, exist_ok=True)
        journal.path.write_bytes(b"")
        with self._saving(journal, source.name), ExitStack() as stack:
            show = None
            for frame in self.predictor.video(source, detect, self._report, self.settings.every, self.settings.smooth):
                if self.settings.draw:
                    path = self.out / f"{source.name}.drawn.mp4"
                    show = show or stack.enter_context(video_writer(path, probe(source.path).rate))
                    show(drawing.draw(frame, self.predictor.card))
                self._keep(journal, frame)
        if source not in self.problems:
            self.journal.note(video=source.name)
        journal.path.unlink()

    def _keep(self, journal: Journal, frame: Frame) -> None:
        journal.add(frame)
        self.animals += len(frame.animals)
        self.bar.update()

    def _report(self, source: Source, problem: str) -> None:
        self.problems[source] = printable(f"{source.name}: {problem}")
        self.console.warn(self.problems[source])

    @contextmanager
    def _saving(self, journal: Journal, stem: str) -> Iterator[None]:
        """Write the journal's files at the end, whether or not the work got there."""
        problems, complete = len(self.problems), False
        try:
            yield
            complete = len(self.problems) == problems
        finally:
            if next(iter(journal), None) is not None:
                writers: dict[str, Any] = dict(json=partial(coco.write_json, root=str(self.root), complete=complete))
                for suffix, write in (writers | {name: TABLES[name][0] for name in self.settings.tables}).items():
                    with replacing(self.out / f"{stem}.{suffix}") as file:
                        write(file, journal, self.predictor.card)
                if {"csv", "h5"} & set(self.settings.tables) and (note := deeplabcut.crowding_note(journal)):
                    self.console.note(f"{stem}: {note}")
