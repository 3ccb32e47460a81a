"""The Candidates tab: the threshold, the filters, and a decision on each candidate."""

from functools import partial
from typing import Any, NamedTuple

import qt

from NeuroSegLib.controller import inference
from NeuroSegLib.controller.review_controller import ReviewController
from NeuroSegLib.errors import UserError
from NeuroSegLib.panels.panel import Panel
from NeuroSegLib.panels.widgets import TextTable, block_signals
from NeuroSegLib.review.candidates import CandidateDecision, CandidateFilters, CandidateSet
from NeuroSegLib.scene.edit_session import LabelEditSession

_DECISION_TEXTS = {
    CandidateDecision(is_kept=True, source="reviewer"): "accepted",
    CandidateDecision(is_kept=False, source="reviewer"): "rejected",
    CandidateDecision(is_kept=False, source="size"): "too small",
    CandidateDecision(is_kept=False, source="classifier"): "filtered out",
    CandidateDecision(is_kept=True, source="default"): "undecided",
}


class _CandidateRow(NamedTuple):
    """The values of a table row, in the order of the columns."""

    id: int
    volume_ml: float
    region: str
    probability: float
    score: float | None
    decision: str


class _SortOrder(NamedTuple):
    column: int
    is_descending: bool


class CandidatesPanel(Panel):
    title = "Candidates"

    def __init__(self, controller: ReviewController) -> None:
        super().__init__(controller)
        ui = self.ui
        self._table = TextTable(ui.candidateTable)
        self._candidate_index_by_row: list[int] = []
        self._sort_order = _SortOrder(column=0, is_descending=False)
        self._sorted_candidate_set: CandidateSet | None = None
        self._table_signature: object = None
        self.connect_click(ui.acceptButton, partial(self._decide_selected, accept=True))
        self.connect_click(ui.rejectButton, partial(self._decide_selected, accept=False))
        self.connect_click(ui.nextButton, self._select_next_candidate)
        self.connect_click(ui.undoButton, lambda: controller.require_session().undo_decision())
        self.connect_click(ui.acceptUndecidedButton, partial(self._decide_undecided, accept=True))
        self.connect_click(ui.rejectUndecidedButton, partial(self._decide_undecided, accept=False))
        self.connect_click(ui.lowThresholdButton, partial(ui.thresholdSlider.setValue, 25))
        self.connect_click(ui.defaultThresholdButton, partial(ui.thresholdSlider.setValue, 50))
        self.connect_click(ui.highThresholdButton, partial(ui.thresholdSlider.setValue, 75))
        self.connect_click(ui.classifierCheckBox, self._apply_filters)
        self.connect_click(ui.showRejectedCheckBox, self.refresh_widgets)
        self.connect_signal(ui.thresholdSlider, "valueChanged(int)", self._apply_threshold)
        self.connect_signal(ui.minimumVolumeSpinBox, "valueChanged(double)", self._apply_filters)
        self.connect_signal(ui.candidateTable, "cellClicked(int,int)", self._jump_to_candidate)
        ui.candidateTable.horizontalHeader().connect(
            "sectionClicked(int)",
            lambda column: controller.run_action(partial(self._sort_by_column, column)),
        )
        self._shortcuts = [
            self._create_shortcut("A", ui.acceptButton),
            self._create_shortcut("R", ui.rejectButton),
            self._create_shortcut("N", ui.nextButton),
            self._create_shortcut("U", ui.undoButton),
        ]

    def refresh_widgets(self) -> None:
        ui = self.ui
        session = self.controller.session
        if session:
            shows_rejected = self.controller.is_visible and ui.showRejectedCheckBox.checked
            session.rejected_segmentation.set_style(is_visible=shows_rejected, contour_width=1)
        threshold = session.edit_state.candidate_set.threshold if session else None
        self.widget.enabled = threshold is not None
        if session is None or threshold is None:
            self._table_signature = None
            self._table.set_rows([])
            ui.burdenLabel.text = "Segment a case to see its candidates."
            return
        if not self.controller.task_runner.is_running(inference.THRESHOLD_TASK):
            with block_signals(ui.thresholdSlider):
                ui.thresholdSlider.value = round(100 * threshold)
        ui.thresholdValueLabel.text = f"{ui.thresholdSlider.value / 100:.2f}"
        ui.undoButton.enabled = session.edit_state.can_undo
        self._refresh_filters(session)
        table_signature = (session, session.revision, self._sort_order)
        if table_signature != self._table_signature:
            self._table_signature = table_signature
            self._refresh_table(session)

    def _create_shortcut(self, key: str, button: Any) -> Any:
        """Make `key` click `button`, only while this tab is in front."""
        shortcut = qt.QShortcut(self.widget)
        shortcut.key = qt.QKeySequence(key)
        shortcut.autoRepeat = False
        shortcut.connect("activated()", lambda: button.click())
        return shortcut

    def _refresh_filters(self, session: LabelEditSession) -> None:
        filters = session.edit_state.filters
        with block_signals(self.ui.minimumVolumeSpinBox):
            self.ui.minimumVolumeSpinBox.value = filters.min_volume_ml
        has_classifier = session.origin.has_classifier_scores
        check_box = self.ui.classifierCheckBox
        check_box.enabled = has_classifier
        check_box.checked = has_classifier and filters.use_classifier
        check_box.text = "Radiomics filter" if has_classifier else "Radiomics filter (not trained)"

    def _refresh_table(self, session: LabelEditSession) -> None:
        candidate_set = session.edit_state.candidate_set
        rows = [
            _CandidateRow(
                id=candidate["id"],
                volume_ml=candidate["volume_ml"],
                region=candidate["region"],
                probability=candidate["confidence"],
                score=candidate["score"],
                decision=_DECISION_TEXTS[decision],
            )
            for candidate, decision in zip(
                candidate_set.candidates, session.edit_state.decisions, strict=True
            )
        ]
        if self._sorted_candidate_set is not candidate_set:  # A decision does not move its row.
            self._sorted_candidate_set = candidate_set
            column, is_descending = self._sort_order
            sort_keys: list[Any] = [-1 if row[column] is None else row[column] for row in rows]
            self._candidate_index_by_row = sorted(
                range(len(rows)), key=lambda index: sort_keys[index], reverse=is_descending
            )
            self.ui.candidateTable.clearSelection()
        self._table.set_rows([_format_row(rows[index]) for index in self._candidate_index_by_row])
        self.ui.burdenLabel.text = _format_summary(rows, session.compute_burden_ml())

    def _sort_by_column(self, column: int) -> None:
        """Sort by `column` in ascending order, or reverse that order on a second click."""
        is_descending = self._sort_order == _SortOrder(column, is_descending=False)
        self._sort_order = _SortOrder(column, is_descending)
        self._sorted_candidate_set = None
        header = self.ui.candidateTable.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicator(
            column, qt.Qt.DescendingOrder if is_descending else qt.Qt.AscendingOrder
        )

    def _apply_threshold(self) -> None:
        inference.set_threshold(self.controller, self.ui.thresholdSlider.value / 100)

    def _apply_filters(self) -> None:
        filters = CandidateFilters(
            min_volume_ml=self.ui.minimumVolumeSpinBox.value,
            use_classifier=self.ui.classifierCheckBox.checked,
        )
        self.controller.require_session().set_filters(filters)

    def _decide_selected(self, *, accept: bool) -> None:
        indices = [self._candidate_index_by_row[row] for row in self._table.selected_rows]
        if not indices:
            raise UserError("Select a candidate first, or press N.")
        self.controller.require_session().decide_candidates(indices, accept=accept)

    def _decide_undecided(self, *, accept: bool) -> None:
        session = self.controller.require_session()
        decisions = session.edit_state.decisions
        indices = [
            index for index, decision in enumerate(decisions) if decision.source == "default"
        ]
        session.decide_candidates(indices, accept=accept)

    def _select_next_candidate(self) -> None:
        row = self._find_next_row()
        if row is None:
            self.controller.show_message("Every candidate is decided.")
            return
        self.ui.candidateTable.clearSelection()
        self.ui.candidateTable.setCurrentCell(row, 0)
        self.ui.candidateTable.selectRow(row)
        self._jump_to_candidate()

    def _find_next_row(self) -> int | None:
        """Return the next undecided row, or else the next filtered one. The search wraps around."""
        decisions = self.controller.require_session().edit_state.decisions
        first_row = max(self._table.selected_rows, default=-1) + 1
        rows = [*range(first_row, len(self._candidate_index_by_row)), *range(first_row)]
        for sources in ({"default"}, {"size", "classifier"}):
            for row in rows:
                if decisions[self._candidate_index_by_row[row]].source in sources:
                    return row
        return None

    def _jump_to_candidate(self) -> None:
        if self._table.selected_row is None:
            return
        case = self.controller.require_case()
        candidate_set = self.controller.require_session().edit_state.candidate_set
        index = self._candidate_index_by_row[max(0, self.ui.candidateTable.currentRow())]
        voxel_indices = candidate_set.get_voxel_indices([index])
        case.views.jump_to_position(case.geometry.find_central_position(voxel_indices))


def _format_row(row: _CandidateRow) -> list[str]:
    volume_text = f"{row.volume_ml:.3f}" if row.volume_ml < 1 else f"{row.volume_ml:.1f}"
    score_text = "" if row.score is None else f"{row.score:.2f}"
    return [
        str(row.id),
        volume_text,
        row.region,
        f"{row.probability:.2f}",
        score_text,
        row.decision,
    ]


def _format_summary(rows: list[_CandidateRow], burden_ml: dict[str, float]) -> str:
    count_text = "1 candidate" if len(rows) == 1 else f"{len(rows)} candidates"
    undecided_count = sum(row.decision == "undecided" for row in rows)
    burden_text = f"Tumour burden {sum(burden_ml.values()):.1f} mL"
    if burden_ml:
        region_texts = (
            f"{region} {volume_ml:.1f}" for region, volume_ml in sorted(burden_ml.items())
        )
        burden_text += f": {', '.join(region_texts)}"
    return f"{count_text}, {undecided_count} undecided.\n{burden_text}."
