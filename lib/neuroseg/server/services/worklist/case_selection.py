"""Ranking unlabelled cases, and leasing the next one."""

from collections.abc import Iterator, Sized
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from neuroseg.active_learning.strategies import RANDOM_REASON, RankedCase, rank_cases
from neuroseg.active_learning.strategy_names import Strategy
from neuroseg.core.errors import BusyError, NeuroSegError
from neuroseg.methods.model_choice import choose_model
from neuroseg.server.services.inference.active_models import ActiveModels
from neuroseg.server.services.worklist.rounds import Round, RoundManager
from neuroseg.server.services.worklist.scorer import UncertaintyScorer
from neuroseg.server.services.workspace import Workspace

_MAX_RANKED_CASES = 200  # The ranking is recomputed as cases are labelled.
# These set how many cases must be scored before a round's cases are selected.
_POOL_SIZE_PER_CASE = 10
_MIN_POOL_SIZE = 100


@dataclass(frozen=True)
class ScoringProgress:
    """The case counts of uncertainty scoring."""

    model: str  # NAME@VERSION
    scored: int
    refused: int  # the scored cases that the model rejected
    total: int


class Worklist:
    """Orders and leases cases. Ranking runs in the background, so no request waits for it."""

    def __init__(
        self,
        workspace: Workspace,
        models: ActiveModels,
        scorer: UncertaintyScorer,
        rounds: RoundManager,
    ) -> None:
        self._workspace = workspace
        self._models = models
        self._scorer = scorer
        self._rounds = rounds
        self._rankings: tuple[object, dict[Strategy, list[RankedCase]]] = None, {}
        self._last_ranked_state: object = None
        self.scoring_progress: ScoringProgress | None = None  # as of the last ranking

    def set_scoring_model(self, model: str | None) -> None:
        """Score cases with `model`, unless the open round still needs another model's scores."""
        if model:
            self._models.get_model(model)
        current = self._rounds.current_round
        self._scorer.model_name = current.model if current and current.cases is None else model

    def iterate_cases(self, strategy: Strategy, model: str | None) -> Iterator[RankedCase]:
        """Return the unlabelled cases in order of priority.

        They are the open round's cases. Without a round, the ranked cases come first, and then all
        others in random order.
        """
        if current := self._rounds.current_round:
            if current.cases is None:
                progress = self.scoring_progress
                detail = f" {progress.scored} are scored." if progress else ""
                raise BusyError(f"The round's cases are being chosen.{detail} Try again shortly.")
            choices = [RankedCase(case.id, case.reason) for case in current.cases]
            return (choice for choice in choices if self.needs_label(choice.case))
        reasons: dict[str, str] = {}
        default_reason = RANDOM_REASON
        if strategy is not Strategy.RANDOM:
            model_name = choose_model(requested=model or self._scorer.model_name)
            ranking_model, rankings = self._rankings
            if ranking_model is self._models.get_model(model_name):
                reasons = dict(rankings[strategy])
            default_reason += " The model has not ranked it."
        shuffled_ids = (case.name for case in self._workspace.list_shuffled_cases())
        return (
            RankedCase(case_id, reasons.get(case_id, default_reason))
            for case_id in dict.fromkeys([*reasons, *shuffled_ids])
            if self.needs_label(case_id)
        )

    def needs_label(self, case_id: str) -> bool:
        """Return whether the case is unlabelled and, if a round is open, belongs to it."""
        case = self._workspace.cases.present.get(case_id)
        current = self._rounds.current_round
        if case is None or self._workspace.is_labelled(case):
            return False
        return not current or any(case_id == member.id for member in current.cases or [])

    def lease_next_case(
        self, strategy: Strategy, model: str | None, assignee: str | None
    ) -> RankedCase | None:
        """Lease the next case, and prefetch the predictions of it and of the case after it."""
        workspace = self._workspace
        reasons: dict[str, str] = {}
        if strategy is not Strategy.RANDOM and not self._rounds.current_round:
            self.set_scoring_model(choose_model(requested=model or self._scorer.model_name))

        def iterate_case_ids() -> Iterator[str]:
            for case_id, reason in self.iterate_cases(strategy, model):
                reasons[case_id] = reason
                yield case_id

        def is_usable(case_id: str) -> bool:
            with suppress(NeuroSegError):  # A case that cannot be opened is skipped.
                if self.needs_label(case_id):
                    reference = workspace.get_listed_case(case_id).get_reference_source()
                    return self.needs_label(case_id) and bool(reference.list_files())
            return False

        case_ids = iterate_case_ids()
        leased_id = workspace.leases.acquire_lease(case_ids, assignee, is_usable)
        if not leased_id:
            return None
        available_ids = (
            case_id for case_id in case_ids if workspace.leases.is_available(case_id, assignee)
        )
        current = self._rounds.current_round
        round_model = current.model if current else None
        requested_model = model or round_model or self._scorer.model_name
        for case_id in leased_id, *islice(available_ids, 1):
            if case := workspace.cases.present.get(case_id):
                manifests = [active.manifest for active in self._models.by_name.values()]
                model_name = choose_model(
                    case.files_by_sequence, requested=requested_model, available=manifests
                )
                self._scorer.prefetch_prediction(case_id, model_name)
        return RankedCase(leased_id, reasons.get(leased_id, RANDOM_REASON))

    def update_rankings(self) -> None:
        """Rank the scored cases, and select the open round's cases once enough are scored."""
        current = self._rounds.current_round
        scorer = self._scorer
        if current and current.cases is None:
            if current.strategy is Strategy.RANDOM:
                _, unlabelled_ids = scorer.list_cases_to_score()
                selected_ids = unlabelled_ids[: current.size]
                selected = [RankedCase(case_id, RANDOM_REASON) for case_id in selected_ids]
                self._rounds.assign_cases(current.number, current.chosen_by, selected)
                return
            scorer.model_name = current.model
        model = self._models.by_name.get(scorer.model_name or "")
        state = model, scorer.changed.revision, self._workspace.changed.revision, current
        if model is None:
            self.scoring_progress = None
            return
        if state == self._last_ranked_state:
            return
        scores = scorer.get_scores(model)
        labelled_ids, unlabelled_ids = scorer.list_cases_to_score()
        labelled_scores = [score for case_id in labelled_ids if (score := scores.get(case_id))]
        pool = {case_id: score for case_id in unlabelled_ids if (score := scores.get(case_id))}
        rankings = {
            strategy: rank_cases(strategy, pool, labelled_scores, _MAX_RANKED_CASES)
            for strategy in Strategy
        }
        self._rankings = model, rankings
        case_ids = labelled_ids + unlabelled_ids
        scored_count = sum(case_id in scores for case_id in case_ids)
        is_complete = scored_count == len(case_ids)
        model_id = model.directory.model_id
        if (
            current
            and current.cases is None
            and (is_complete or _is_pool_sufficient(pool, current))
        ):
            selected = rank_cases(current.strategy, pool, labelled_scores, current.size)
            # A model that rejects the cases must not leave the round empty.
            selected += [
                RankedCase(case_id, RANDOM_REASON)
                for case_id in unlabelled_ids
                if case_id not in pool
            ]
            self._rounds.assign_cases(current.number, model_id, selected[: current.size])
        self._last_ranked_state = state
        self.scoring_progress = ScoringProgress(
            model=model_id,
            scored=scored_count,
            refused=scored_count - len(labelled_scores) - len(pool),
            total=len(case_ids),
        )


def _is_pool_sufficient(pool: Sized, current: Round) -> bool:
    return len(pool) >= max(_MIN_POOL_SIZE, _POOL_SIZE_PER_CASE * current.size)
