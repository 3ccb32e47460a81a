"""The strictness of the PySide6 adapter that replaces PythonQt."""

import numpy as np
import pytest

import pythonqt as qt


def test_the_adapter_is_as_strict_as_pythonqt():
    spin_box = qt.QSpinBox()
    text = qt.QLabel()
    with pytest.raises(TypeError):
        spin_box.value()
    for name, value in ("valeu", 1), ("text", "1"), ("value", np.float32(1)), ("value", "1"):
        with pytest.raises(AttributeError):
            setattr(spin_box, name, value)
    with pytest.raises(ValueError, match="keyword"):
        spin_box.setValue(val=1)
    assert not spin_box.connect("valueChange(int)", print)
    assert spin_box.connect("valueChanged(int)", lambda _: 1 / 0)
    spin_box.value, text.text = 2.9, None
    assert (spin_box.value, text.text, len(qt.FAULTS)) == (2, "None", 2)
    qt.FAULTS.clear()
