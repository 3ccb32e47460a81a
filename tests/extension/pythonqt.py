"""Slicer's `qt` module over PySide6, as strict as PythonQt is.

What PythonQt would print and swallow, such as a misspelt signal or an exception in a slot, is
collected in `FAULTS`.
"""

import enum
import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6 import QtCore, QtGui, QtUiTools, QtWidgets

FAULTS = []
APPLICATION = QtWidgets.QApplication.instance() or QtWidgets.QApplication([])
_ACCEPTED_TYPES = {"int": (int, float), "double": (int, float), "bool": (bool, int)}


def wrap(value):
    if isinstance(value, list):
        return tuple(map(wrap, value))
    if type(value).__module__.startswith("PySide6") and not isinstance(value, enum.Enum):
        return Wrapper(value)
    return value


def unwrap(value):
    return value.__dict__["qt_object"] if isinstance(value, Wrapper) else value


def _make_strict(function):
    def call(*arguments, **keywords):
        if keywords:
            raise ValueError("PythonQt takes no keyword arguments")
        if any(type(argument).__module__ == "numpy" for argument in arguments):
            raise ValueError("PythonQt takes no NumPy numbers")
        return wrap(function(*map(unwrap, arguments)))

    return call


class Wrapper:
    def __init__(self, qt_object):
        self.__dict__["qt_object"] = qt_object

    def _find_property(self, name):
        if isinstance(qt_object := unwrap(self), QtCore.QObject):
            meta = qt_object.metaObject()
            if (index := meta.indexOfProperty(name)) >= 0:
                return meta.property(index)
        return None

    def __getattr__(self, name):
        qt_object = unwrap(self)
        if name == "name" and isinstance(qt_object, QtCore.QObject):
            return qt_object.objectName()
        if self._find_property(name):
            return wrap(qt_object.property(name))
        member = getattr(qt_object, name)
        if isinstance(member, QtCore.SignalInstance):
            raise AttributeError(
                f'use connect("{name}(...)", slot): a signal passes extra arguments'
            )
        return _make_strict(member)

    def __setattr__(self, name, value):
        meta_property = self._find_property(name)
        if not (meta_property and meta_property.isWritable()):
            raise AttributeError(f"{name} is not a property that can be written")
        type_name = meta_property.typeName()
        if type_name in _ACCEPTED_TYPES and type(value) not in _ACCEPTED_TYPES[type_name]:
            raise AttributeError(f"{name} takes {type_name}, not {value!r}")
        value = {"QString": str, "int": int}.get(type_name, unwrap)(value)
        if not unwrap(self).setProperty(name, value):
            raise AttributeError(f"{name} does not take {value!r}")

    def connect(self, signature, slot):
        qt_object = unwrap(self)
        if qt_object.metaObject().indexOfSignal(signature) < 0:
            FAULTS.append(f"there is no signal {signature}")
            return False
        name, types = signature[:-1].split("(")

        def call_slot(*arguments):
            try:
                slot(*map(wrap, arguments[: len(types.split(",")) if types else 0]))
            except Exception as error:
                FAULTS.append(error)

        getattr(qt_object, name).connect(call_slot)
        return True


class _Class:
    def __init__(self, qt_object):
        self._real = qt_object

    def __call__(self, *arguments, **keywords):
        return _make_strict(self._real)(*arguments, **keywords)

    def __getattr__(self, name):
        member = getattr(self._real, name)
        return member if isinstance(member, enum.Enum) else _make_strict(member)


def __getattr__(name):
    for module in QtCore, QtGui, QtWidgets, QtUiTools:
        if name.startswith("Q") and hasattr(module, name):
            return _Class(getattr(module, name))
    raise AttributeError(name)
