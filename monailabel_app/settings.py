"""The server's startup settings."""

from dataclasses import dataclass, field
from pathlib import Path

from neuroseg.io.label_conventions import LabelConvention

DEFAULT_WORKSPACE_NAME = ".neuroseg"


@dataclass(frozen=True)
class ServerSettings:
    """The options of `neuroseg serve` or of MONAI Label's launcher."""

    studies_directory: Path
    workspace_directory: Path
    device: str = "auto"
    model_directories: list[Path] = field(default_factory=list)  # added to the installed models
    case_manifest: Path | None = None
    anatomy_folds: int = 1
    approve_saves: bool = False
    trusted_proxies: list[str] = field(default_factory=list)  # addresses or networks
    use_directory_names: bool = False
    label_convention: LabelConvention | None = None
