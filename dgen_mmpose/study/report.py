"""Writes a study's tables, and one page that holds them with its plot and pictures."""

import base64
import io
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import jinja2
from matplotlib import colormaps, rc_context
from matplotlib.figure import Figure

from dgen_mmpose.core.figures import save_figure
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.core.text import printable
from dgen_mmpose.study import tables
from dgen_mmpose.study.methods import ORACLES
from dgen_mmpose.study.presets import Preset
from dgen_mmpose.study.tables import Result
from dgen_mmpose.study.trial import Trial

_FORMATS = dict(csv=tables.as_csv, md=tables.as_markdown, tex=tables.as_latex)


def write_report(trials: Sequence[Trial], grid: Preset, out: Path, as_in_paper: bool) -> dict[str, tables.Rows]:
    """From the trials' files alone. With `as_in_paper`, the paper's figures stand beside ours."""
    results, metric = [trial.result() for trial in trials if trial.done], "AP" if grid.pck is None else "PCK"
    animals = {result["target"]: result["instances"] for result in results if result["tested_on"] == "all"}

    def paper(result: Result) -> float | None:
        return (
            grid.figure(result["target"], result["method"], animals.get(result["target"], 0)) if as_in_paper else None
        )

    methods = list(dict.fromkeys(grid.methods))
    summaries = tables.study_tables(results, methods, metric, paper)
    write_whole(out / "results.csv", tables.as_csv(tables.run_table(results)).encode())
    for name in ("table", "oracles"):
        for suffix, write in _FORMATS.items():
            if name in summaries:
                write_whole(out / f"{name}.{suffix}", write(summaries[name]).encode())
            else:
                (out / f"{name}.{suffix}").unlink(missing_ok=True)

    unseen = [result for result in results if result["method"] not in ORACLES] or results
    shown = {unseen[0]["method"], unseen[-1]["method"]} if unseen else set()
    template = jinja2.Template(
        Path(__file__).with_name("report.html").read_text("utf-8"), autoescape=True, trim_blocks=True
    )
    page = template.render(
        request=trials[0].config["dgen"]["request"],
        epochs=sorted({trial.config["train_cfg"]["max_epochs"] for trial in trials}),
        metric=metric if grid.pck is None else f"PCK@{grid.pck}",
        trials=len(trials),
        tables=summaries,
        missing=[(str(trial), trial.error() or "not finished") for trial in trials if not trial.done],
        collapsed=[result for result in results if result["concepts"] < result["concepts_asked"]],
        plot=_joint_plot(unseen) if unseen else None,
        examples=[r for r in unseen if r["method"] in shown and r["seed"] == unseen[0]["seed"]],
    )
    write_whole(out / "report.html", page.encode())
    return summaries


def _joint_plot(results: Sequence[Result]) -> str:
    """An SVG in base64: each joint's error by method, over the targets and seeds."""
    joints, methods = list(results[0]["joint_errors"]), list(dict.fromkeys(result["method"] for result in results))
    figure = Figure(figsize=(9, 1.4 + 0.3 * len(joints)), layout="constrained")
    axes = figure.subplots()
    for number, method in enumerate(methods):
        runs = [result["joint_errors"] for result in results if result["method"] == method]
        errors = [[run[joint] for run in runs if run[joint] is not None] or [float("nan")] for joint in joints]
        rows = [row + 0.6 * ((number + 0.5) / len(methods) - 0.5) for row in range(len(joints))]
        look = dict(color=colormaps["tab10"](number % 10), marker="osD^"[number // 10 % 4])
        axes.scatter([100 * fmean(values) for values in errors], rows, s=18, label=method, **look)  # type: ignore[arg-type]
    axes.set_yticks(range(len(joints)), map(printable, joints), parse_math=False)
    axes.set(xlabel="mean error, in percent of the box's longer side", xlim=(0, None), ylim=(len(joints) - 0.5, -0.5))
    axes.grid(axis="y", color="0.9")
    axes.set_axisbelow(True)
    figure.legend(loc="outside right upper", frameon=False)
    drawn = io.BytesIO()
    # The browser sets the text, so a script that Matplotlib's font lacks still shows.
    with rc_context({"svg.fonttype": "none"}):
        save_figure(figure, drawn, format="svg")
    return base64.b64encode(drawn.getvalue()).decode()
