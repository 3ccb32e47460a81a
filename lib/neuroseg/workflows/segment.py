"""Segment the cases of a batch, as picklable tasks that any process can run."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from neuroseg.core.errors import NeuroSegError
from neuroseg.datasets.case import Case
from neuroseg.datasets.label_files import redact_errors
from neuroseg.methods.loading import load_model
from neuroseg.methods.model_choice import NON_CONTRAST_MODEL, choose_model
from neuroseg.models.directory import ModelDirectory
from neuroseg.models.registry import find_model

if TYPE_CHECKING:
    from neuroseg.methods.model import Model
    from neuroseg.workflows.result_store import StoredResult

_MAX_CACHED_MODELS = 2
_model_cache: dict[str, Model] = {}  # one cache for each process


@dataclass(frozen=True)
class Segmenter:
    """A callable that segments one case and stores its result."""

    model_directories: dict[str, ModelDirectory]  # by the name that `choose_model` returns
    requested_model: str | None
    output_directory: Path
    load_options: dict[str, Any]  # keyword arguments of `load_model`
    skip_checks: Collection[str] = ()
    overwrite: bool = False

    @classmethod
    def from_cases(
        cls,
        model_name: str | None,
        cases: list[Case],
        output_directory: Path,
        load_options: dict[str, Any],
        skip_checks: Collection[str] = (),
        overwrite: bool = False,
    ) -> Segmenter:
        """Resolve the models of `cases` once, so that every process runs the same version."""
        names = {choose_model(case.files_by_sequence, requested=model_name) for case in cases}
        directories = {}
        for name in names:
            directory = find_model(name)
            directories[name] = ModelDirectory(directory.path.absolute(), directory.manifest)
        return cls(
            directories,
            model_name,
            output_directory.absolute(),
            load_options,
            skip_checks,
            overwrite,
        )

    def get_model(self, case: Case, **option_overrides: Any) -> Model:
        """Return the model for `case`, from this process's cache if it is loaded already."""
        directory = self.model_directories[
            choose_model(case.files_by_sequence, requested=self.requested_model)
        ]
        options = self.load_options | option_overrides
        cache_key = repr((directory.path, directory.fingerprint, options))
        if cache_key not in _model_cache:
            for evicted_key in list(_model_cache)[: 1 - _MAX_CACHED_MODELS]:
                del _model_cache[evicted_key]
            _model_cache[cache_key] = load_model(directory, **options)
        return _model_cache[cache_key]

    def __call__(self, case: Case) -> StoredResult | Exception:
        """Segment `case`. An error is returned, not raised, so that the batch continues."""
        model = self.get_model(case)
        # This slow import overlaps with the compilation of the networks.
        from neuroseg.workflows.result_store import segment_case

        warnings = []
        if not self.requested_model and choose_model(case.files_by_sequence) == NON_CONTRAST_MODEL:
            warnings.append(
                f"There are only T1 and T2{case.describe_unrecognised_files()}, so the model "
                f"{NON_CONTRAST_MODEL} was used. It marks whole tumour only."
            )
        try:
            with redact_errors(case):
                return segment_case(
                    case,
                    model,
                    self.output_directory,
                    skip_checks=self.skip_checks,
                    overwrite=self.overwrite,
                    extra_warnings=warnings,
                )
        except (NeuroSegError, OSError, MemoryError) as error:
            return error.with_traceback(None)  # The traceback would keep the scans in memory.
