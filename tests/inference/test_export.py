import ast
import json
import shutil
import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch

from dgen_mmpose.inference import Predictor
from dgen_mmpose.inference.export import to_onnx
from dgen_mmpose.inference.quantise import quantise
from dgen_mmpose.inference.runtimes import import_runtime, openvino_core
from dgen_mmpose.labels import read_labels, write_coco


@pytest.fixture(scope="module", params=["resnet", "vit"])
def run(request, samples, labels, tmp_path_factory):
    folder = shutil.copytree(samples / request.param, tmp_path_factory.mktemp("run") / "moved")
    if request.param == "vit":
        with (folder / "config.py").open("a") as config:
            config.write(f"model['backbone']['cache_dir'] = {str(folder / 'features')!r}\n")
    write_coco(read_labels(labels), folder / "labels.json")
    return folder


@pytest.fixture(scope="module")
def exported(dgen, run):
    assert dgen("export", run, "--out", run.parent / "export") == 0
    return run.parent / "export"


def test_onnx_gives_the_keypoints_of_the_run_at_any_batch_size(run, exported, animals):
    ours, onnx = Predictor(run, precision="fp32"), Predictor(exported)
    for count, (path, box, _) in enumerate(animals[:8], start=1):
        picture, boxes = cv2.imread(str(path)), np.add(box, np.arange(count)[:, None])
        np.testing.assert_allclose(onnx.poses(picture, boxes), ours.poses(picture, boxes), atol=0.1)
    assert (
        replace(onnx.card, pictures=None) == ours.card and b"dgen_mmpose/" not in (exported / "model.onnx").read_bytes()
    )


def test_the_manuals_script_needs_no_part_of_this_package(exported, animals, snippets):
    path, (left, top, right, bottom), _ = animals[0]
    zoom = np.diag([380 / (right - left), 280 / (bottom - top)])
    picture = cv2.warpAffine(cv2.imread(str(path)), np.c_[zoom, (40, 30) - zoom @ (left, top)], (461, 351))
    cv2.imwrite(str(exported.parent / "lynx.jpg"), picture)
    barred = "import sys; sys.modules.update(torch=None, dgen_mmpose=None, mmpose=None)\n"
    script = barred + snippets("docs/predict.md", "python")[-1]
    done = subprocess.run([sys.executable, "-c", script], cwd=exported.parent, capture_output=True, text=True)
    expected = Predictor(exported).poses(cv2.imread(str(exported.parent / "lynx.jpg")), [40, 30, 420, 310])[0]
    np.testing.assert_allclose(list(ast.literal_eval(done.stdout).values()), expected, atol=0.1, err_msg=done.stderr)


def largest_int8_weight(path):
    onnx = import_runtime("onnx")
    graph = onnx.load(path).graph
    stored = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    weights = [node.input[0] for node in graph.node if node.op_type == "DequantizeLinear" and node.input[0] in stored]
    return max(np.abs(stored[name].astype(int)).max() for name in weights)


def test_an_export_scores_as_its_run_does_and_int8_nearly(dgen, run, exported, labels, tmp_path):
    kind, *flip = ("openvino",) if Predictor(exported).card.concepts else ("onnx", "--flip-test")
    assert dgen("export", run, "--out", tmp_path / "int8", "--int8", "--format", kind, *flip) == 0
    assert (b"FakeQuantize" if kind == "openvino" else b"QuantizeLinear") in max(tmp_path.glob("int8/*")).read_bytes()
    if kind == "onnx":
        # With no VNNI, ONNX Runtime adds two products of a byte and a weight in 16 bits.
        assert 0 < 2 * 255 * largest_int8_weight(tmp_path / "int8/model.onnx") < 2**15
    scores = []
    for number, model in enumerate([[run], [exported], [run, "--boxes", labels], [tmp_path / "int8"]]):
        assert dgen("test", model[0], labels, *model[1:], "--json", tmp_path / f"{number}.json") == 0
        scores.append(json.loads((tmp_path / f"{number}.json").read_text()))
    assert not (run / "features").exists()
    assert scores[0]["AP"] > 0.15 and all(score["species"]["fox"]["seen"] for score in scores)
    assert [score["AP"] for score in scores] == pytest.approx([scores[0]["AP"]] * 4, abs=0.03)


def test_int8_without_the_training_pictures_says_so_and_leaves_nothing(dgen, samples, tmp_path, capsys):
    assert dgen("export", samples / "resnet", "--out", tmp_path / "out", "--int8") == 1
    assert "training labels and pictures" in capsys.readouterr().err and not any(tmp_path.iterdir())


class Stem(torch.nn.Sequential):
    def forward(self, crops):
        inputs = (crops.float().permute(0, 3, 1, 2).flip(1) - torch.tensor([[[124.0]], [[116]], [[104]]])) / 58
        return super().forward(torch.cat([inputs, inputs.flip(3)]))


def test_openvino_computes_a_quantised_stem_with_the_flip_test_as_torch_does():
    torch.manual_seed(0)
    stem = Stem(torch.nn.Conv2d(3, 64, 7, 2, 3), torch.nn.ReLU(), torch.nn.ConvTranspose2d(64, 16, 4, 2, 1)).eval()
    crops = torch.randint(256, (4, 32, 32, 3), dtype=torch.uint8)
    network = to_onnx(stem, (32, 32), "crops", "keypoints")
    core = openvino_core()
    found = core.compile_model(core.read_model(quantise(network, list(crops.numpy())).SerializeToString()), "CPU")
    expected = stem(crops).detach().numpy()
    assert np.abs(found(crops.numpy())[0] - expected).mean() < 0.03 * np.abs(expected).mean()


def test_ctrl_c_does_not_crash_a_program_that_has_dropped_two_networks(samples):
    code = """import gc, signal, sys
from dgen_mmpose.inference import Predictor
signal.signal(signal.SIGINT, lambda *_: print("interrupted"))
first, second = Predictor(sys.argv[1]), Predictor(sys.argv[1])
del first
gc.collect()
del second
gc.collect()
signal.raise_signal(signal.SIGINT)"""
    done = subprocess.run([sys.executable, "-c", code, samples / "openvino"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "interrupted\n"), done.stderr
