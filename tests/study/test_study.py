import csv
import json
import runpy
from html.parser import HTMLParser
from pathlib import Path

import pytest

from dgen_mmpose import launch
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.study import trial
from dgen_mmpose.study.methods import METHODS
from dgen_mmpose.study.presets import PRESETS

ODD = '=<script>"é"&../x'
SAMPLES = runpy.run_path(str(Path(__file__).parents[1] / "samples/make.py"))
TINY = ("--recipe", "paper", "--epochs", 2, "--seeds", 1, "--cfg-options", *SAMPLES["options"](SAMPLES["RESNET"]))


@pytest.fixture
def labels(drawn, tmp_path):
    coco = json.loads((drawn / "annotations/ap10k-train-split1.json").read_text())
    coco["categories"][0]["name"] = ODD
    coco["annotations"] = [animal for animal in coco["annotations"] if animal["category_id"] in (1, 2, 5)]
    for image in coco["images"]:
        image["file_name"] = str(drawn / "data" / image["file_name"])
    (tmp_path / "mine.json").write_text(json.dumps(coco))
    return tmp_path / "mine.json"


@pytest.fixture
def in_process(monkeypatch):
    """Runs jobs without starting a process for each, and lists them."""
    ran = []

    def run(jobs, *_):
        for job in jobs:
            ran.append(str(job))
            job()
            yield job

    monkeypatch.setattr(launch, "run_locally", run)
    monkeypatch.setattr("mmengine.config.config.FormatCode", lambda text, **_: (text, False))
    return ran


def rows(out):
    with (out / "results.csv").open(encoding="utf-8") as file:
        return {row["method"]: row for row in csv.DictReader(file)}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text.append(data)


def test_every_method_runs_once_and_is_reported(dgen, labels, tmp_path, in_process):
    out = tmp_path / "study"
    command = ("study", labels, "--out", out, "--targets", ODD, *TINY)
    assert dgen(*command, "--methods", *METHODS) == 0

    found = rows(out)
    assert list(found) == list(METHODS) and found["erm"]["target"] == f"'{ODD}"
    assert {m: (found[m]["instances"], found[m]["concepts"]) for m in ("erm", "oracle", "random")} == {
        "erm": ("8", "0"),
        "oracle": ("2", "0"),
        "random": ("8", "3"),
    }
    for method, row in found.items():
        seen = Run(out / row["run"]).model().history.species
        assert (ODD in seen, "fox" in seen) == (method.startswith("oracle"), method != "oracle")
    page = Page(out / "report.html")
    assert ODD in page.text and "script" not in dict(page.tags)
    sources = [attributes["src"] for _, attributes in page.tags if "src" in attributes]
    assert len(sources) == 1 + 2 * 6 and all(source.startswith("data:image/") for source in sources)
    assert "oracle" not in (out / "table.md").read_text() and "oracle-full" in (out / "oracles.tex").read_text()

    in_process.clear()
    assert dgen(*command, "--methods", "erm", "random:k=3", "random:k=2") == 0
    assert in_process == [f"{ODD}, random:k=2, seed 0"] and rows(out)["random:k=3"]["run"] == found["random"]["run"]


def test_changed_settings_or_labels_never_reuse_a_result(dgen, labels, tmp_path, in_process, capsys):
    command = ("study", labels, "--out", tmp_path / "study", "--targets", "FOX", "--methods", "erm", *TINY)
    assert dgen(*command, "--discard-weights") == 0 and not list(tmp_path.rglob("*.pth"))

    def to_do(*changes):
        capsys.readouterr()
        assert dgen(*command, *changes, "--dry-run") == 0
        return capsys.readouterr().out.count("to do  fox")

    assert [to_do(), to_do("--seeds", 3), to_do("--epochs", 3), to_do("optim_wrapper.optimizer.lr=1")] == [0, 2, 1, 1]
    labels.write_text(labels.read_text().replace("Canidae", "Bovidae"))
    assert to_do() == 1 and len(in_process) == 1


def test_one_failed_process_does_not_stop_the_rest(dgen, labels, tmp_path, capsys):
    out = tmp_path / "it's a study"
    methods = ("--methods", "random:blocks=99", "erm", "--jobs", 2)
    assert dgen("study", labels, "--out", out, "--targets", "fox", *methods, *TINY) == 1
    said = capsys.readouterr().err
    assert "split_blocks is 99" in said and "1 of 2 runs failed" in said and list(rows(out)) == ["erm"]
    assert "split_blocks is 99" in (out / "report.html").read_text("utf-8")


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_lists_its_grid(dgen, drawn, tmp_path, capsys, preset):
    coco = json.loads((drawn / "annotations/ap10k-train-split1.json").read_text())
    families = (*PRESETS["table2"].targets, "Bovidae")
    coco["categories"] = [
        dict(coco["categories"][0], id=i, name=f"s{i}", supercategory=f) for i, f in enumerate(families)
    ]
    for number, animal in enumerate(coco["annotations"]):
        animal["category_id"] = number % 8
    (tmp_path / "a.json").write_text(json.dumps(coco))
    options = ("--images", drawn / "data", "--preset", preset, "--targets", "s0", "--seeds", 1, "--dry-run")
    assert dgen("study", tmp_path / "a.json", "--out", tmp_path / "out", *options) == 0
    assert capsys.readouterr().out.count("to do  s0, ") == len(PRESETS[preset].methods)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("--methods swat", "Did you mean 'swad'"),
        ("--methods attention:k=many", "no value for k"),
        ("--methods erm:k=3", "no option 'k'"),
        ("--targets foxx", "Did you mean 'fox'"),
        ("--preset table9", "Unknown preset"),
        ("--seeds 0", "at least 1"),
        ("--seeds 99999", "the limit is"),
        ("--out .", "not a study's folder"),
    ],
)
def test_a_mistake_is_refused_before_any_run(dgen, labels, tmp_path, capsys, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    assert dgen("study", labels, "--out", "new", *arguments.split()) == 1
    assert message in capsys.readouterr().err and list(tmp_path.iterdir()) == [labels]


@pytest.mark.parametrize("split_seed", [1, 2])
def test_an_oracle_is_scored_on_pictures_that_it_was_not_trained_on(
    dgen, labels, tmp_path, in_process, monkeypatch, split_seed
):
    scored, stock = [], trial.predict_labelled
    monkeypatch.setattr(trial, "predict_labelled", lambda *call: scored.extend(call[1].instances) or stock(*call))
    seeds = [f"{role}_dataloader.dataset.split_seed={split_seed}" for role in ("train", "val", "test")]
    assert (
        dgen("study", labels, "--out", tmp_path / "study", "--targets", "fox", "--methods", "oracle", *TINY, *seeds)
        == 0
    )
    (folder,) = tmp_path.glob("study/runs/*")
    trained = {animal.image for animal in Run(folder).training_set().data_list}
    assert len(scored) == 2 and len(trained) == 5 and trained.isdisjoint(animal.image for animal in scored)
