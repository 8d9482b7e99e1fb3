import sys

from skyjo_teach import Scorepad


def test_a_browser_keeps_a_pad_with_no_lock_file(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    pad = Scorepad(["Red", "Blue"])
    pad.add([10, 20], finisher="Red")
    assert Scorepad.open(pad.path).totals == pad.totals
    assert list(pad.path.parent.iterdir()) == [pad.path]
