"""Predicts a set of inputs into a folder, so that what is finished survives whatever stops the rest."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass
from fractions import Fraction
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.core.files import file_digest
from dgen_mmpose.core.marks import DRAWN_FOLDER, DRAWN_VIDEO, UNFINISHED
from dgen_mmpose.core.outputs import remove_abandoned, replacing
from dgen_mmpose.core.text import printable
from dgen_mmpose.inference.journal import Journal
from dgen_mmpose.inference.pipeline import Pipeline, check_video_options
from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.inference.report.page import write_report
from dgen_mmpose.inference.report.summary import Summary
from dgen_mmpose.inference.writers import coco, deeplabcut, drawing, sleap, times
from dgen_mmpose.media.clips import Clip
from dgen_mmpose.media.reading import open_clip
from dgen_mmpose.media.sources import Inputs
from dgen_mmpose.media.video_writer import video_writer
from dgen_mmpose.poses.frames import Frame, Source

#: The writer of each table, and the packages that it needs.
TABLES = {
    "csv": (deeplabcut.write_csv, ()),
    "h5": (deeplabcut.write_h5, ("pandas", "tables")),
    "slp": (sleap.write_slp, ("sleap_io",)),
}
_PICTURES = "predictions"
_TIMES = "times.csv"


@dataclass(frozen=True)
class Settings:
    """The options of `dgen predict`, which a resumed run must repeat."""

    model: str
    detector: str | None
    detector_weights: str | None
    boxes: str | None
    min_score: float | None
    precision: str
    every: int | None
    animals: int | None
    smooth: int
    tables: list[str]
    draw: bool


@dataclass(frozen=True)
class Outcome:
    """What became of a video in another process: its journal's `record`, if it could be read, and all that was said."""

    record: dict[str, Any] | None
    animals: int
    problem: str | None
    notes: list[str]


#: Predicts these videos in other processes, puts their files in place, and yields each as it ends.
Spread = Callable[[list[Source]], Generator[tuple[Source, Outcome], None, None]]


class Job:
    """`problems` says why each file that could not be used was not, and `animals` counts the poses found."""

    def __init__(
        self, inputs: Inputs, out: Path, settings: Settings, console: Console, trust_code: bool, device: str
    ) -> None:
        check_video_options(settings.every, settings.smooth, settings.animals)
        for table in settings.tables:
            if table not in TABLES:
                raise unknown_name("table", table, TABLES)
            for package in TABLES[table][1]:
                import_extra(package, f"{table} tables")
        self.out, self.settings, self.console = out, settings, console
        self.root, self.sources, _ = inputs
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
            device,
        )

    @cached_property
    def pipeline(self) -> Pipeline:
        settings = self.settings
        return self.predictor.pipeline(self.sources, settings.boxes, settings.every, settings.smooth, settings.animals)

    def run(self, spread: Spread | None = None) -> None:
        has_pictures = not all(source.is_video for source in self.sources)
        if spread is None or has_pictures:
            self.predictor.engine.device.announce(self.console)
        pipeline = self.pipeline  # whatever is wrong with the detector or the boxes is said before any file is made
        self.console.note(*self.predictor.notes)
        done = self._start()
        left = [source for source in self.sources if source.name not in done]
        if has_pictures:
            pictures = [source for source in left if not source.is_video]
            self._pictures(pictures, pipeline, "pictures of the resumed run" if done else "pictures")
        videos = [source for source in left if source.is_video]
        if spread is None:
            self._videos_in_turn(videos)
        else:
            self._videos_elsewhere(videos, spread)
        summaries = (record["summary"] for record in self.journal.records() if "summary" in record)
        write_report(self.out, summaries, list(self.problems.values()), self.console.notes)
        if not self.problems:
            self.journal.path.unlink()

    def _start(self) -> set[str]:
        """The files that an earlier run finished, and that are still what they were then."""
        asked = asdict(self.settings) | dict(folder=str(self.root))
        contents = self._contents()
        began = next(self.journal.records(), None) if self.journal.path.exists() else None
        if began is None:
            self.journal.path.write_bytes(b"")
            self.journal.note(**asked, contents=contents)
            return set()
        if changed := [f"{key} was {began.get(key)!r}" for key in asked if began.get(key) != asked[key]]:
            raise UserError(f"Cannot resume with other settings: {'; '.join(changed)}.")
        if replaced := [part for part in contents if began.get("contents", {}).get(part) != contents[part]]:
            raise UserError(
                f"Cannot resume: the {' and the '.join(replaced)} changed since this began. Choose another --out."
            )
        present = {source.name: source.path for source in self.sources if source.path.is_file()}
        done = set()

        def still_holds(record: dict[str, Any]) -> bool:
            name = record.get("file") or record.get("video")
            if name in present and record["digest"] and file_digest(present[name]) == record["digest"]:
                done.add(name)
            return name in done or "contents" in record

        self.journal.keep_only(still_holds)
        return done

    def _contents(self) -> dict[str, list[str]]:
        """Digests of the files that decide the results. Another may have taken the place of one."""
        files = dict(model=self.predictor.files)
        given = {"boxes file": self.settings.boxes, "detector": self.settings.detector}
        for part, name in (given | {"detector's weights": self.settings.detector_weights}).items():
            if name is not None and Path(name).exists():
                files[part] = sorted(Path(name).iterdir()) if Path(name).is_dir() else [Path(name)]
        return {part: [file_digest(file) for file in own if file.is_file()] for part, own in files.items()}

    def _pictures(self, sources: list[Source], pipeline: Pipeline, title: str) -> None:
        summary = Summary(title, len(sources), self.predictor.card)
        with self._saving(self.journal, _PICTURES), self.console.progress_bar("predicting", len(sources)) as bar:
            for frame in pipeline.pictures(sources, self._report):
                if self.settings.draw:
                    drawing.save_drawn(self.out / DRAWN_FOLDER, frame, self.predictor.card)
                self._keep(self.journal, summary, frame)
                bar.update()
        if summary.frames:
            self.journal.note(summary=summary.record())

    def _videos_in_turn(self, videos: list[Source]) -> None:
        for number, source in enumerate(videos, start=1):
            self._forget(source)
            title = f"predicting video {number} of {len(videos)}" if videos[1:] else "predicting"
            if record := self.video(source, title):
                self.journal.note(**record)

    def _videos_elsewhere(self, videos: list[Source], spread: Spread) -> None:
        for source in videos:
            self._forget(source)
        with closing(spread(videos)) as ended, self.console.progress_bar("predicting videos", len(videos)) as bar:
            for source, outcome in ended:
                self.console.note(*outcome.notes)
                self.animals += outcome.animals
                if outcome.problem is not None:
                    self.problems[source] = outcome.problem
                    self.console.warn(outcome.problem)
                if outcome.record is not None:
                    self.journal.note(**outcome.record)
                bar.update()

    def _forget(self, video: Source) -> None:
        """Whatever an earlier try wrote may be of another video at this path."""
        for suffix in ("json", _TIMES, UNFINISHED, *self.settings.tables):
            (self.out / f"{video.name}.{suffix}").unlink(missing_ok=True)

    def video(self, source: Source, title: str = "predicting") -> dict[str, Any] | None:
        """Write its files, and give its record for the journal, unless it cannot be opened."""
        try:
            clip, digest = open_clip(source), file_digest(source.path)
        except (UserError, OSError) as error:
            self._report(source, str(error))
            return None
        journal = Journal(self.out / f"{source.name}.{UNFINISHED}", self.root)
        journal.path.parent.mkdir(parents=True, exist_ok=True)
        journal.path.write_bytes(b"")
        summary = Summary(source.name, clip.count, self.predictor.card)
        with self._saving(journal, source.name, clip), ExitStack() as stack:
            bar = stack.enter_context(self.console.progress_bar(title, clip.count))
            show = None
            for frame in self.pipeline.video(clip, self._report):
                if self.settings.draw:
                    path = self.out / f"{source.name}{DRAWN_VIDEO}"
                    show = show or stack.enter_context(video_writer(path, Fraction(1 / clip.step)))
                    show(drawing.draw(frame, self.predictor.card), frame.time)
                self._keep(journal, summary, frame)
                bar.update()
        self.console.note(*(f"{source.name}: {note}" for note in clip.notes))
        journal.path.unlink()
        # With no digest, it is done again on resuming.
        return dict(video=source.name, digest=None if source in self.problems else digest, summary=summary.record())

    def _keep(self, journal: Journal, summary: Summary, frame: Frame) -> None:
        journal.add(frame)
        summary.add(frame)
        self.animals += len(frame.animals)

    def _report(self, source: Source, problem: str) -> None:
        self.problems[source] = printable(f"{source.name}: {problem}")
        self.console.warn(self.problems[source])

    @contextmanager
    def _saving(self, journal: Journal, stem: str, clip: Clip | None = None) -> Iterator[None]:
        """Write the journal's files at the end, whether or not the work got there."""
        problems, complete = len(self.problems), False
        try:
            yield
            complete = len(self.problems) == problems
        finally:
            self._write(journal, stem, clip, complete)

    def _write(self, journal: Journal, stem: str, clip: Clip | None, complete: bool) -> None:
        writers: dict[str, Any] = dict(json=partial(coco.write_json, root=str(self.root), complete=complete))
        writers |= {name: TABLES[name][0] for name in self.settings.tables}
        if clip is not None and not clip.evenly_spaced:
            writers[_TIMES] = times.write_times
            self.console.note(f"{stem}: Its frames are not evenly spaced. Their times are in {stem}.{_TIMES}.")
        is_empty = next(iter(journal), None) is None
        for suffix, write in writers.items():
            path = self.out / f"{stem}.{suffix}"
            remove_abandoned(path)
            if is_empty:
                path.unlink(missing_ok=True)  # from an earlier try
                continue
            with replacing(path) as file:
                write(file, journal, self.predictor.card)
        if clip is not None and {"csv", "h5"} & set(writers) and (note := deeplabcut.crowding_note(journal)):
            self.console.note(f"{stem}: {note}")
