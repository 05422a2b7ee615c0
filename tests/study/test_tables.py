import csv
import io

import pytest

from dgen_mmpose.study import tables
from dgen_mmpose.study.methods import Method
from dgen_mmpose.study.presets import PRESETS

SCORES = dict(erm=[50, 52, 70, 74], swad=[53, 55, 74, 76], fish=[49, 55, 68], oracle=[])


def test_means_errors_and_paired_differences_match_hand_worked_values():
    runs = [("cat", 0), ("cat", 1), ("dog", 0), ("dog", 1)]
    results = [
        dict(method=method, target=target, seed=seed, AP=score / 100)
        for method, scores in SCORES.items()
        for (target, seed), score in zip(runs, scores, strict=False)
    ]
    table = tables.summarise(results, list(SCORES), lambda r: r["AP"], lambda r: 9.5 if r["method"] == "erm" else None)
    assert table == [
        ["method", "cat", "dog", "mean", "over erm", "verdict"],
        ["erm", "51.0 ± 1.0 (paper: 9.5)", "72.0 ± 2.0 (paper: 9.5)", "61.5 ± 1.5", "", ""],
        ["swad", "54.0 ± 1.0", "75.0 ± 1.0", "64.5 ± 1.0", "+3.0 ± 0.4", "better"],
        ["fish", "52.0 ± 3.0", "68.0", "58.5", "+0.0 ± 1.5", "within noise"],
    ]


def test_names_stay_text_in_every_format():
    table = [["=1+1", "a|b\n<i>*"], ["50% \\x_&", "-0.5"]]
    assert list(csv.reader(io.StringIO(tables.as_csv(table)))) == [["'=1+1", "a|b\n<i>*"], table[1]]
    assert tables.as_markdown(table).splitlines()[0] == r"| =1+1 | a\|b\\n\<i\>\* |"
    assert r"50\% \textbackslash{}x\_\& & -0.5 \\" in tables.as_latex(table)


@pytest.mark.parametrize("name, runs", [("table1", 220), ("table2", 77), ("table3", 50), ("table4", 35)])
def test_the_papers_tables_have_a_figure_for_each_run(name, runs):
    grid = PRESETS[name]
    assert sum(bool(grid.figure(t, m, 2000)) for t in grid.targets for m in grid.methods) == runs


def test_the_papers_figure_is_given_only_for_data_of_its_size():
    assert [PRESETS["table3"].figure("Cat", "attention", animals) for animals in (600, 200)] == [28.1, None]
    assert {Method.parse(method).kind for method in PRESETS["k-within"].methods} == {
        "erm",
        "attention",
        "geometric",
        "random",
    }
