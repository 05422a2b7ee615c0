import base64
import re
from html.parser import HTMLParser

import cv2
import numpy as np

import dgen_mmpose


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.words = set(), [], []
        self.feed(path.read_text("utf-8"))
        self.text = " ".join(" ".join(self.words).split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for key, value in attributes if key in ("src", "href") and not value.startswith("#")]

    def handle_data(self, data):
        self.words.append(data)


def test_it_is_one_file_with_every_keypoint_and_the_least_sure_frames(samples, clip, tmp_path):
    video, boxes, _ = clip
    dgen_mmpose.predict(samples / "onnx", video, tmp_path / "out", boxes=boxes)
    page = Page(tmp_path / "out/report.html")
    assert "script" not in page.tags and all(link.startswith("data:image/") for link in page.links)
    pictures = [cv2.imdecode(np.frombuffer(base64.b64decode(link.split(",")[1]), np.uint8), 1) for link in page.links]
    assert sum(picture.shape[:2] == (1, 12) for picture in pictures) >= 17
    assert "nose" in page.text and len(re.findall(r"frame \d+", page.text)) >= 6


def test_a_name_stays_text(samples, clip, tmp_path):
    video = clip[0].rename(tmp_path / "<marquee>&amp;{{7*7}}.mp4")
    dgen_mmpose.predict(samples / "onnx", video, tmp_path / "out", detector="whole-frame")
    page = Page(tmp_path / "out/report.html")
    assert video.name in page.text and "marquee" not in page.tags
