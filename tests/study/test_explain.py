import json
import shutil

import numpy as np
import pytest
import torch
from mmengine.dataset import default_collate

from dgen_mmpose.inference.runs import Run
from dgen_mmpose.labels import read_labels, write_coco
from dgen_mmpose.study.conflict import by_concept, gradient_conflict


def test_conflict_equals_cosines_taken_a_pair_at_a_time(trained):
    run = Run(trained)
    model, dataset = run.model(), run.training_set()
    batches = [default_collate([dataset[i], dataset[i + 9]]) for i in range(4)]
    batches[0]["data_samples"]["labelled"][:, 5] = 0

    def gradient(batch, joint):
        data = model.data_preprocessor(batch)
        data["data_samples"]["labelled"] = data["data_samples"]["labelled"] * (torch.arange(17) == joint)
        model.zero_grad()
        model(**data, mode="loss")["loss_kpt"].backward()
        return torch.cat([p.grad.flatten() for p in model.backbone.parameters() if p.grad is not None])

    conflict = gradient_conflict(model, batches)
    for a, b, used in ((0, 9, batches), (5, 16, batches[1:]), (2, 12, batches), (3, 4, batches)):
        expected = np.mean([torch.cosine_similarity(gradient(x, a), gradient(x, b), dim=0) < 0 for x in used])
        assert conflict[a, b] == conflict[b, a] == pytest.approx(expected)
    assert np.isnan(conflict.diagonal()).all() and 0 < np.nanmean(conflict) < 1


def test_pairs_are_averaged_within_and_between_concepts():
    conflict = np.array([[np.nan, 0.2, 0.6], [0.2, np.nan, 1.0], [0.6, 1.0, np.nan]])
    assert by_concept(conflict, np.array([0, 0, 1])) == pytest.approx(dict(within=0.2, between=0.8))


def test_a_split_run_gets_all_three_figures(dgen, trained, tmp_path):
    assert dgen("explain", trained, "--out", tmp_path / "out", "--batches", 2) == 0
    assert {path.name for path in tmp_path.glob("out/*.png")} == {"concepts.png", "attention.png", "conflict.png"}
    saved, drawn = (json.loads((folder / "concepts.json").read_text()) for folder in (trained, tmp_path / "out"))
    assert drawn == saved and len(saved["purity"]) == 17


def test_a_run_with_one_path_says_what_it_lacks(dgen, samples, drawn, tmp_path, capsys):
    run = shutil.copytree(samples / "vit", tmp_path / "run")
    write_coco(read_labels(drawn / "annotations/ap10k-train-split1.json"), run / "labels.json")
    assert dgen("explain", run, "--out", tmp_path / "out", "--batches", 2) == 0
    assert "no concepts" in capsys.readouterr().out and not (tmp_path / "out/attention.png").exists()
    assert 0 <= json.loads((tmp_path / "out/conflict.json").read_text())["between"] <= 1
