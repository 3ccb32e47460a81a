"""Assigning cases to annotators, scoring cases, and annotation rounds."""

from dataclasses import dataclass
from statistics import fmean

from neuroseg.active_learning.strategies import RankedCase
from neuroseg.active_learning.strategy_names import (
    DEFAULT_STRATEGY,
    STRATEGY_DESCRIPTIONS,
    Strategy,
)
from neuroseg.core.errors import NotFoundError
from neuroseg.server.label_versions import Status
from neuroseg.server.services.cases.service import CaseService
from neuroseg.server.services.retraining.learning_loop import ActiveLearningLoop
from neuroseg.server.services.worklist.case_selection import ScoringProgress
from neuroseg.server.services.worklist.rounds import Round
from neuroseg.server.services.workspace import Workspace


@dataclass(frozen=True, kw_only=True)
class RoundReport(Round):
    """A round with its totals, as the HTTP API returns it."""

    submitted: int  # and waiting for review
    approved: int
    reviewers: list[str]
    seconds: float
    correction_dice: float | None  # the mean over its cases; 1 if nothing was corrected
    trainings: list[int]
    version: str | None  # the model version from its last finished training run


class WorklistService:
    """The operations on leases, uncertainty scoring and rounds."""

    def __init__(self, workspace: Workspace, loop: ActiveLearningLoop, cases: CaseService) -> None:
        self._workspace = workspace
        self._loop = loop
        self._cases = cases

    def describe_strategies(self) -> dict[Strategy, str]:
        """Return the description of each strategy, the default first."""
        return {
            strategy: STRATEGY_DESCRIPTIONS[strategy] for strategy in (DEFAULT_STRATEGY, *Strategy)
        }

    def get_strategy(self, name: str) -> Strategy:
        if name not in Strategy:
            names = ", ".join(self.describe_strategies())
            raise NotFoundError(f"There is no strategy {name!r}. There are: {names}.")
        return Strategy(name)

    def lease_next_case(
        self, strategy_name: str, model: str | None, assignee: str | None
    ) -> RankedCase | None:
        worklist = self._loop.worklist
        strategy = self.get_strategy(strategy_name)
        if choice := worklist.lease_next_case(strategy, model or None, assignee):
            return choice
        self._cases.refresh()  # only now, since the studies directory is watched anyway
        return worklist.lease_next_case(strategy, model or None, assignee)

    def skip_case(self, case_id: str, assignee: str | None) -> None:
        self._workspace.leases.skip_case(self._workspace.get_case(case_id).name, assignee)

    def start_scoring(self, model: str) -> None:
        self._loop.worklist.set_scoring_model(model)

    def stop_scoring(self) -> None:
        self._loop.worklist.set_scoring_model(None)

    def get_scoring_progress(self) -> ScoringProgress | None:
        return self._loop.worklist.scoring_progress

    def list_rounds(self) -> list[RoundReport]:
        return list(map(self._create_report, self._loop.rounds.list_rounds()))

    def get_round(self, number: int) -> RoundReport:
        return self._create_report(self._loop.rounds.get_round(number))

    def get_latest_round(self) -> RoundReport | None:
        number = self._loop.rounds.get_latest_number()
        return self.get_round(number) if number else None

    def open_round(self, model: str, strategy: Strategy, size: int, author: str) -> RoundReport:
        self._cases.refresh()
        return self._create_report(self._loop.open_round(model, strategy, size, author))

    def close_round(self, number: int, author: str) -> RoundReport:
        return self._create_report(self._loop.rounds.close_round(number, author))

    def _create_report(self, annotation_round: Round) -> RoundReport:
        cases = annotation_round.cases or []
        runs = self._loop.training_runs.list_runs(round_number=annotation_round.number)
        dice_scores = [case.correction.dice for case in cases if case.correction]
        return RoundReport(
            **vars(annotation_round),
            submitted=sum(case.status is Status.SUBMITTED for case in cases),
            approved=sum(case.is_approved or case.status is Status.APPROVED for case in cases),
            reviewers=sorted({name for case in cases for name in case.reviewers}),
            seconds=round(sum(case.seconds for case in cases), 1),
            correction_dice=round(fmean(dice_scores), 4) if dice_scores else None,
            trainings=[run.number for run in runs],
            version=next((run.version for run in reversed(runs) if run.version), None),
        )
