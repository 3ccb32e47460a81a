"""The import paths of each method's classes, which are imported lazily because that is slow."""

from typing import NamedTuple


class MethodClasses(NamedTuple):
    """The classes of one method, as "module:Class" relative to this package."""

    model: str  # The subclass of `Model`.
    training: str | None = None  # The subclass of `TrainingMethod`, if the method is trainable.


METHODS = {
    "cmyd": MethodClasses("cmyd.model:CascadeModel", "cmyd.training:CascadeTraining"),
    "fusion": MethodClasses("fusion.model:FusionModel", "fusion.training:FusionTraining"),
    "fusion-classifier": MethodClasses(
        "fusion.model:FusionModel", "fusion.training:SliceClassifierTraining"
    ),
    "ggmm": MethodClasses("ggmm.model:GgmmModel", "ggmm.training:GgmmTraining"),
    "neurofibroma": MethodClasses(
        "neurofibroma.model:NeurofibromaModel", "neurofibroma.training:NeurofibromaTraining"
    ),
    "nnunet": MethodClasses("nnunet.model:NnUnetModel"),
    "anatomy": MethodClasses("nnunet.model:AnatomyModel"),
}


def list_trainable_methods() -> list[str]:
    return [name for name, method in METHODS.items() if method.training]
