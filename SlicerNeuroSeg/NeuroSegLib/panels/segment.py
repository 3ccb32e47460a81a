"""The Segment tab: running a model, overruling checks, slice scores and overlays."""

from collections.abc import Callable

from NeuroSegLib.client.inference_records import InferenceResult, ModelDescription
from NeuroSegLib.controller import inference, overlays
from NeuroSegLib.controller.review_controller import ReviewController
from NeuroSegLib.panels.panel import Panel
from NeuroSegLib.panels.widgets import block_signals, set_label_image
from NeuroSegLib.review.candidates import CandidateSet
from NeuroSegLib.review.case_download import SEQUENCE_NAMES
from NeuroSegLib.review.slice_profile import SliceProfile
from NeuroSegLib.scene.open_case import GRAD_CAM_OVERLAY, OpenCase


class SegmentPanel(Panel):
    title = "Segment"

    def __init__(self, controller: ReviewController, on_segmented: Callable[[], None]) -> None:
        super().__init__(controller)
        ui = self.ui
        self._on_segmented = on_segmented
        self._displayed_case: OpenCase | None = None
        self._displayed_profile: SliceProfile | None = None
        self._stored_checks: list[str] = []
        self._previous_sequences: set[str] = set()
        self._check_boxes_by_check = {
            "swap": ui.swapCheckBox,
            "coverage": ui.coverageCheckBox,
            "alignment": ui.alignmentCheckBox,
        }
        self.connect_click(ui.segmentButton, self._segment_case)
        self.connect_click(
            ui.cancelButton, lambda: controller.task_runner.cancel_tasks(inference.SEGMENT_TASK)
        )
        self.connect_click(
            ui.emptyLabelButton, lambda: controller.replace_label(self._start_empty_label)
        )
        self.connect_click(ui.withdrawButton, lambda: inference.withdraw_skipped_checks(controller))
        self.connect_click(ui.scoreSlicesButton, self._score_slices)
        self.connect_click(ui.nextSuspiciousSliceButton, self._jump_to_suspicious_slice)
        self.connect_signal(ui.modelComboBox, "activated(int)", self.refresh_widgets)
        self.connect_signal(ui.overlayComboBox, "activated(int)", self._show_selected_overlay)
        self.connect_signal(ui.sliceSlider, "valueChanged(int)", self._jump_to_selected_slice)

    def get_model_name(self) -> str:
        return self.ui.modelComboBox.currentText

    def refresh_widgets(self) -> None:
        ui = self.ui
        case = self.controller.case
        capabilities = self.controller.connection.capabilities
        self.set_combo_items(ui.modelComboBox, [model["name"] for model in capabilities.models])
        if case is not self._displayed_case:
            self._displayed_case = case
            for check_box in self._check_boxes_by_check.values():
                check_box.checked = False  # An overrule applies to one case only.
            if case:
                self._select_model_for_sequences(set(case.scan_nodes))
        model = self._get_selected_model()
        ui.modelDescriptionLabel.text = _describe_model(model) if model else ""
        ui.missingModelsLabel.text = "\n".join(capabilities.missing_models.values())
        ui.resultLabel.text = _describe_result(case.result) if case and case.result else ""
        is_segmenting = self.controller.task_runner.is_running(inference.SEGMENT_TASK)
        is_ready = case is not None and not is_segmenting
        ui.segmentButton.enabled = is_ready and bool(model and model["segments"])
        ui.scoreSlicesButton.enabled = is_ready and bool(model and model["slice_task"])
        ui.emptyLabelButton.enabled = is_ready and model is not None
        ui.cancelButton.enabled = is_segmenting
        self._refresh_overlays(case)
        self._refresh_checks(case.skipped_checks if case else [])
        self._refresh_slice_profile(case.slice_profile if case else None)

    def _refresh_overlays(self, case: OpenCase | None) -> None:
        combo_box = self.ui.overlayComboBox
        combo_box.enabled = case is not None
        self.set_combo_items(combo_box, overlays.list_overlay_names(self.controller))
        if case and not self.controller.task_runner.is_running(overlays.OVERLAY_TASK):
            overlay_name = case.overlay_name or overlays.NO_OVERLAY
            combo_box.currentIndex = max(0, combo_box.findText(overlay_name))

    def _refresh_checks(self, stored_checks: list[str]) -> None:
        """Tick the `stored_checks`, which are overruled on the server until they are withdrawn."""
        for check, check_box in self._check_boxes_by_check.items():
            check_box.enabled = check not in stored_checks
            if check in stored_checks or check in self._stored_checks:
                check_box.checked = check in stored_checks
        self._stored_checks = stored_checks
        self.ui.withdrawButton.visible = bool(stored_checks)
        self.ui.withdrawButton.enabled = (
            bool(stored_checks) and self.controller.connection.can_annotate
        )

    def _refresh_slice_profile(self, profile: SliceProfile | None) -> None:
        ui = self.ui
        ui.sliceScoresGroupBox.visible = profile is not None
        if profile and profile is not self._displayed_profile:
            self._displayed_profile = profile
            set_label_image(ui.sliceProfileLabel, profile.render_chart())
            slice_count = len(profile.scores)
            with block_signals(ui.sliceSlider):
                ui.sliceSlider.maximum = slice_count - 1
            ui.suspiciousCountLabel.text = (
                f"{profile.suspicious_count} of {slice_count} slices are suspicious."
            )

    def _get_selected_model(self) -> ModelDescription | None:
        models = self.controller.connection.capabilities.models
        return next((model for model in models if model["name"] == self.get_model_name()), None)

    def _select_model_for_sequences(self, sequences: set[str]) -> None:
        """Select the model that uses most of `sequences`, unless the last case had the same."""
        compatible_models = [
            model
            for model in self.controller.connection.capabilities.models
            if model["sequences"] and len(set(model["sequences"]) - sequences) <= model["may_lack"]
        ]
        if compatible_models and sequences != self._previous_sequences:
            self._previous_sequences = sequences
            best_model = max(
                compatible_models,
                key=lambda model: (model["segments"], len(sequences & set(model["sequences"]))),
            )
            self.ui.modelComboBox.currentIndex = self.ui.modelComboBox.findText(best_model["name"])

    def _list_newly_skipped_checks(self) -> list[str]:
        """Return the ticked checks, without those that the server has stored and applies."""
        return [
            check
            for check, check_box in self._check_boxes_by_check.items()
            if check_box.checked and check not in self._stored_checks
        ]

    def _segment_case(self) -> None:
        def finish_segmenting() -> None:
            self._on_segmented()
            self._score_slices()

        skipped_checks = self._list_newly_skipped_checks()
        inference.segment_case(
            self.controller, self.get_model_name(), skipped_checks, finish_segmenting
        )

    def _start_empty_label(self) -> None:
        if model := self._get_selected_model():
            default_scheme = next(iter(model["schemes"]))
            session = self.controller.start_session(self.controller.create_origin(default_scheme))
            session.load_label(CandidateSet())
            self._on_segmented()

    def _score_slices(self) -> None:
        model = self._get_selected_model()
        if model and model["slice_task"]:
            skipped_checks = self._list_newly_skipped_checks()
            inference.score_slices(self.controller, model["slice_task"], skipped_checks)

    def _jump_to_selected_slice(self) -> None:
        if profile := self.controller.require_case().slice_profile:
            inference.jump_to_slice(self.controller, profile.scores[self.ui.sliceSlider.value])

    def _jump_to_suspicious_slice(self) -> None:
        case = self.controller.require_case()
        if case.slice_profile:
            self.ui.sliceSlider.value = case.slice_profile.select_next_peak()
            self._jump_to_selected_slice()
            if case.overlay_name != GRAD_CAM_OVERLAY:
                overlays.show_overlay(self.controller, GRAD_CAM_OVERLAY)

    def _show_selected_overlay(self) -> None:
        overlays.show_overlay(self.controller, self.ui.overlayComboBox.currentText)


def _describe_model(model: ModelDescription) -> str:
    sequence_names = [SEQUENCE_NAMES[sequence] for sequence in model["sequences"]]
    requirements = ", ".join(sequence_names) or "its scans in the order of its training"
    if model["may_lack"]:
        requirements += f", of which {model['may_lack']} may be missing"
    if model["needs_anatomy"]:
        requirements += ", and an anatomy mask or the anatomy model"
    return f"{model['description']}\nThe model requires {requirements}."


def _describe_result(result: InferenceResult) -> str:
    volume_texts = (f"{name} {result['volumes_ml'][name]:.1f} mL" for name in result["labels"])
    lines = [f"Predicted volumes: {', '.join(volume_texts)}.", *result["warnings"]]
    if result["synthetic"]:
        lines.append("These scans are synthetic.")
    return "\n".join(lines)
