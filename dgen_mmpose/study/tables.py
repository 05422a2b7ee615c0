"""A study's results as tables of means and paired differences, in CSV, Markdown and LaTeX."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean, stdev
from typing import Any

from scipy import stats

from dgen_mmpose.core.text import printable, spreadsheet_text
from dgen_mmpose.study.methods import ORACLES

Result = dict[str, Any]
Rows = list[list[str]]

_COLUMNS = (
    "target",
    "method",
    "seed",
    "AP",
    "AP50",
    "AP75",
    "AR",
    "PCK",
    "instances",
    "tested_on",
    "AP_split",
    "concepts",
    "minutes",
    "run",
)
_LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "±": r"$\pm$"}
_LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"}
_LATEX |= {sign: f"\\{sign}" for sign in "&%$#_{}"}


def summarise(
    results: Sequence[Result],
    methods: Sequence[str],
    score: Callable[[Result], float],
    paper: Callable[[Result], float | None],
) -> Rows:
    """A row for each method, in percent. A mean counts only the seeds that have every target."""
    targets = list(dict.fromkeys(result["target"] for result in results))
    scores: dict[str, dict[tuple[str, int], float]] = defaultdict(dict)
    for result in results:
        scores[result["method"]][result["target"], result["seed"]] = 100 * score(result)
    published = {(result["method"], result["target"]): paper(result) for result in results}
    table, baseline = [["method", *targets, "mean", "over erm", "verdict"]], scores["erm"]
    for method in filter(scores.get, methods):
        runs, row = scores[method], [method]
        for target in targets:
            figure = published.get((method, target))
            own = _mean([value for (name, _), value in runs.items() if name == target])
            row.append(own if figure is None else f"{own} (paper: {figure})")
        whole = [seed for seed in {seed for _, seed in runs} if all((target, seed) in runs for target in targets)]
        gains = [value - baseline[key] for key, value in runs.items() if key in baseline and method != "erm"]
        means = [fmean(runs[target, seed] for target in targets) for seed in whole]
        table.append([*row, _mean(means), _mean(gains, sign="+"), _verdict(gains)])
    return table


def study_tables(
    results: Sequence[Result], methods: Sequence[str], metric: str, paper: Callable[[Result], float | None]
) -> dict[str, Rows]:
    """`table` is on all of each target. Oracles train on part of it, so `oracles` is on the rest alone."""
    tables = {}
    if whole := [result for result in results if result["tested_on"] == "all"]:
        tables["table"] = summarise(whole, methods, lambda result: result[metric], paper)
    if any(result["method"] in ORACLES for result in results):
        split = [result for result in results if result["split"]]
        tables["oracles"] = summarise(split, methods, lambda result: result["split"][metric], paper)
    return tables


def run_table(results: Sequence[Result]) -> Rows:
    """A row for each run, with scores from 0 to 1."""
    rows = [result | dict(AP_split=result["split"].get("AP", "")) for result in results]
    columns = [column for column in _COLUMNS if column != "PCK" or any("PCK" in row for row in rows)]
    return [columns, *([str(row.get(column, "")) for column in columns] for row in rows)]


def as_csv(table: Rows) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        [entry if re.fullmatch(r"[+-][\d.]+", entry) else spreadsheet_text(entry) for entry in row] for row in table
    )
    return text.getvalue()


def as_markdown(table: Rows) -> str:
    header, *rows = ([re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", printable(entry)) for entry in row] for row in table)
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def as_latex(table: Rows) -> str:
    header, *rows = (
        " & ".join(printable(e).translate(str.maketrans(_LATEX)) for e in row) + " \\\\\n" for row in table
    )
    return f"\\begin{{tabular}}{{l{'r' * (len(table[0]) - 1)}}}\n{header}\\hline\n{''.join(rows)}\\end{{tabular}}\n"


def _mean(values: Sequence[float], sign: str = "") -> str:
    spread = f" ± {stats.sem(values):.1f}" if len(values) > 1 else ""
    return f"{fmean(values):{sign}.1f}{spread}" if values else ""


def _verdict(gains: Sequence[float]) -> str:
    """By a paired t-test at 5%."""
    if len(gains) < 2:
        return "one run" if gains else ""
    # Gains that are all the same have no spread to test against.
    is_clear = stats.ttest_1samp(gains, 0).pvalue < 0.05 if stdev(gains) > 1e-9 else abs(gains[0]) > 1e-9
    if not is_clear:
        return "within noise"
    return "better" if fmean(gains) > 0 else "worse"
