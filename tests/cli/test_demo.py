import re
import socket

import pytest

from dgen_mmpose.cli import main


def test_the_demo_learns_a_held_out_species_offline(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the demo used the network"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dgen-demo").mkdir()

    assert main(["demo"]) == 0

    printed = capsys.readouterr().out
    assert "drawn, not photographed" in printed and re.search(r"concept \d: ", printed)
    assert float(re.search(r"AP on the held-out antelope: ([\d.]+\d)", printed)[1]) >= 0.5
    assert len(list(tmp_path.glob("dgen-demo-2/pictures/antelope_*.jpg"))) == 120
    assert main(["demo", "--out", "dgen-demo-2"]) == 1
