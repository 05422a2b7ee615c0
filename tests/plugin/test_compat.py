import json
import pickle
import subprocess
import sys
from importlib import invalidate_caches
from importlib.util import find_spec

import numpy as np
import pytest
import torch
from mmcv.ops import nms, roi_align
from mmengine.config import Config
from mmengine.logging import HistoryBuffer
from mmengine.utils.dl_utils import mmcv_full_available
from mmpose.visualization import PoseLocalVisualizer
from xtcocotools.coco import COCO
from xtcocotools.cocoeval import COCOeval
from yapf.yapflib import yapf_api

from dgen_mmpose.plugin.compat import mmcv_ops


def test_nms_works_with_no_compiled_mmcv():
    boxes = torch.tensor([[0.0, 0, 2, 2], [1, 0, 3, 2], [9, 9, 10, 10]])
    scores = torch.tensor([0.5, 0.9, 0.7])
    # The first two overlap by 2/6, or by 6/12 when a pixel is added to each side.
    assert nms(boxes, scores, 0.4)[1].tolist() == [1, 2, 0]
    assert nms(boxes, scores, 0.4, offset=1)[1].tolist() == [1, 2]


@pytest.mark.skipif(find_spec("mmcv._ext").origin is not None, reason="the compiled mmcv is installed")
def test_a_missing_op_says_what_it_needs():
    with pytest.raises(RuntimeError, match="roi_align_forward needs the compiled mmcv"):
        roi_align(torch.zeros(1, 1, 4, 4), torch.zeros(1, 5), 2)


def test_a_real_extension_is_left_alone(tmp_path, monkeypatch):
    (tmp_path / "_ext.py").write_text("compiled = True")
    monkeypatch.setattr(sys.modules["mmcv"], "__path__", [str(tmp_path)])
    monkeypatch.delitem(sys.modules, "mmcv._ext")
    mmcv_ops.apply()
    assert "mmcv._ext" not in sys.modules


def test_mmengine_tells_a_real_extension_from_the_stand_in(tmp_path, monkeypatch):
    monkeypatch.setattr(sys.modules["mmcv"], "__path__", [str(tmp_path)])
    monkeypatch.delitem(sys.modules, "mmcv._ext")
    mmcv_ops.apply()
    assert not mmcv_full_available()
    del sys.modules["mmcv._ext"]
    (tmp_path / "_ext.py").write_text("compiled = True")
    invalidate_caches()
    assert mmcv_full_available()


def test_with_no_mmcv_the_error_gives_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "mmcv", None)
    with pytest.raises(ImportError, match=r"pip install .mmcv-lite"):
        mmcv_ops.apply()


def test_the_safe_loader_reads_mmengines_records(tmp_path):
    torch.save(
        dict(log=HistoryBuffer([1.0, 3.0], [1, 1]), sigmas=np.ones(2, np.float32), AP=np.float64(0.5)), tmp_path / "a"
    )
    loaded = torch.load(tmp_path / "a", weights_only=True)
    assert (loaded["log"].statistics("mean"), loaded["sigmas"].tolist(), loaded["AP"]) == (2.0, [1, 1], 0.5)


def test_the_safe_loader_gives_no_other_attribute(tmp_path):
    class Prying:
        def __reduce__(self):
            return getattr, (HistoryBuffer, "__init__")

    torch.save(Prying(), tmp_path / "a")
    with pytest.raises(pickle.UnpicklingError, match="__init__"):
        torch.load(tmp_path / "a", weights_only=True)


def test_the_opencv_visualiser_draws_keypoints():
    visualizer = PoseLocalVisualizer(backend="opencv")
    visualizer.set_image(np.zeros((9, 9, 3), np.uint8))
    visualizer.draw_circles(np.array([4, 4]), radius=np.array([2]), face_colors=(255, 0, 0))
    assert visualizer.get_image()[4, :, 0].tolist() == [0, 0, 255, 255, 255, 255, 255, 0, 0]


@pytest.mark.parametrize("use_area, thresholds_met", [(True, 8), (False, 6)])
def test_the_stand_in_evaluator_follows_xtcocotools(tmp_path, use_area, thresholds_met):
    # An error of 1 with sigma 0.2 and area 25 gives OKS exp(-1/8) = 0.88. With 0.53 of the box, 0.79.
    animal = dict(
        id=0, image_id=1, category_id=1, bbox=[0, 0, 5, 5], area=25, iscrowd=0, keypoints=[2, 2, 2], num_keypoints=1
    )
    (tmp_path / "a.json").write_text(
        json.dumps(dict(info={}, images=[dict(id=1)], categories=[dict(id=1)], annotations=[animal]))
    )
    truth = COCO(str(tmp_path / "a.json"))
    found = truth.loadRes([dict(image_id=1, category_id=1, keypoints=[3, 2, 1], score=1)])
    scorer = COCOeval(truth, found, "keypoints", np.array([0.2]), use_area)
    scorer.evaluate(), scorer.accumulate(), scorer.summarize()
    assert scorer.stats[0] == pytest.approx(thresholds_met / 10)


def test_mmpose_imports_with_no_xtcocotools():
    code = """import sys
sys.modules["xtcocotools"] = None
import dgen_mmpose, mmpose.apis
from mmpose.evaluation.metrics import coco_metric
print(coco_metric.COCOeval.__name__, coco_metric.COCO.__module__)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.split() == ["KeypointEval", "pycocotools.coco"], done.stderr


def test_an_unchanged_config_is_formatted_once(monkeypatch):
    config, parses = Config(dict(formatted_once=1)), []
    stock = yapf_api.pytree_utils.ParseCodeToTree
    monkeypatch.setattr(yapf_api.pytree_utils, "ParseCodeToTree", lambda text: parses.append(text) or stock(text))
    assert config.pretty_text == config.pretty_text == "formatted_once = 1\n"
    config.formatted_once = 2
    assert (config.pretty_text, len(parses)) == ("formatted_once = 2\n", 2)
