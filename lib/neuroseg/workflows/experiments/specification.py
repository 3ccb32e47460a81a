"""The factors and levels that an experiment compares, as read from a TOML file."""

import tomllib
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, ValidationError

from neuroseg.core.errors import NeuroSegError, create_invalid_settings_error
from neuroseg.models.manifest import Record
from neuroseg.training.config import merge_settings

BUNDLED_SPECIFICATIONS = {
    path.stem: path for path in sorted(Path(__file__).with_name("specifications").glob("*.toml"))
}
Settings = dict[str, Any]


@dataclass(frozen=True)
class Variant:
    """One combination of levels, with its merged training settings."""

    levels: tuple[str, ...]  # one level of each factor
    preset: str
    classifier: bool  # whether a candidate classifier is trained after the networks
    settings: Settings

    @property
    def name(self) -> str:
        return ", ".join(self.levels)


class Specification(Record):
    """A full factorial experiment on one training method."""

    method: str
    data: Path | None = None
    test: Path | None = None  # a separate test set, which replaces cross-validation
    folds: int = Field(default=5, ge=1, le=20)
    # The fraction of the patients that are scored if `folds` is 1.
    test_fraction: Annotated[float, Field(gt=0, le=0.5, alias="test_share")] = 0.3
    seeds: int = Field(default=1, gt=0)
    settings: Settings = {}  # may also set `preset` and `classifier`, as any level may
    factors: dict[str, dict[str, Settings]] = Field(min_length=1)

    @classmethod
    def from_toml(cls, source: str | Path, **overrides: Any) -> Specification:
        """Read the file or the bundled specification `source`, and apply non-empty `overrides`.

        Paths in a file are relative to its directory.
        """
        path = Path(source) if Path(source).is_file() else BUNDLED_SPECIFICATIONS.get(str(source))
        if path is None:
            bundled_names = ", ".join(BUNDLED_SPECIFICATIONS)
            raise NeuroSegError(f'"{source}" is neither a file nor one of: {bundled_names}.')
        try:
            content = tomllib.loads(path.read_text("utf-8-sig"))
        except ValueError as error:
            raise NeuroSegError(f'"{source}" is not TOML in UTF-8: {error}.') from error
        for key in {"data", "test"} & content.keys():
            content[key] = path.parent / str(content[key])
        overrides = {key: value for key, value in overrides.items() if value}
        try:
            return cls.model_validate(merge_settings(content, overrides))
        except ValidationError as error:
            raise create_invalid_settings_error(error.errors()) from error

    @property
    def variants(self) -> list[Variant]:
        """Every combination of levels. The first is the baseline."""
        variants = []
        for combination in product(*(levels.items() for levels in self.factors.values())):
            level_names = tuple(name for name, _ in combination)
            settings = merge_settings(self.settings, *(overrides for _, overrides in combination))
            preset = str(settings.pop("preset", "default"))
            has_classifier = bool(settings.pop("classifier", False))
            variants.append(Variant(level_names, preset, has_classifier, settings))
        if not variants:
            raise NeuroSegError("Each factor needs at least one level.")
        return variants
