import numpy as np
from mmpose.datasets import CocoDataset
from mmpose.datasets.transforms import LoadImage

from dgen_mmpose.labels import read_labels, read_picture, write_coco


def test_stock_mmpose_loads_the_same_animals_and_pixels(cases, tmp_path):
    labels = read_labels(cases / "exif_rotation.json")
    write_coco(labels, tmp_path / "clean.json")
    dataset = CocoDataset(
        ann_file="clean.json",
        data_root=str(tmp_path),
        metainfo=labels.skeleton.to_metainfo("cases"),
        pipeline=[LoadImage()],
    )
    assert len(dataset) == 9
    for i, animal in enumerate(labels.instances):
        sample = dataset[i]
        np.testing.assert_array_equal(sample["keypoints"][0], animal.keypoints[:, :2])
        np.testing.assert_array_equal(sample["img"], read_picture(animal.image))
        assert sample["flip_indices"] == [0, 2, 1, 4, 3]
