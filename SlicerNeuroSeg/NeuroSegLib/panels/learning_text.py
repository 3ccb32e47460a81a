"""The text that describes rounds, training runs and model versions in the Learning tab."""

from NeuroSegLib.client.learning_records import (
    ModelVersion,
    PromotionCheck,
    Round,
    ScoringProgress,
    TrainingRun,
)

_PROMOTION_TEXTS = {
    "passed": "The new version passed the promotion check, and is active.",
    "failed": "The new version failed the promotion check.",
    "undecided": "The new version awaits an administrator's decision.",
}


def describe_round(review_round: Round | None, scoring: ScoringProgress | None) -> str:
    if review_round is None:
        return "No round has been opened."
    heading = (
        f"Round {review_round['number']} of {review_round['model']} ({review_round['strategy']})"
    )
    if review_round["cases"] is None:
        text = f"{heading}: its cases are being selected."
        if scoring:
            text += f" {scoring['scored']} of {scoring['total']} cases are scored."
        return text
    if review_round["closed"]:
        heading += ", closed"
    sentences = [
        f"{heading}: {review_round['approved']} of {len(review_round['cases'])} approved, "
        f"{review_round['submitted']} waiting for review."
    ]
    if review_round["reviewers"]:
        reviewers = ", ".join(review_round["reviewers"])
        sentences.append(f"Reviewed by {reviewers} in {review_round['seconds'] / 60:.0f} min.")
    if (dice := review_round["correction_dice"]) is not None:
        sentences.append(f"The mean Dice between predictions and labels is {dice:.2f}.")
    if review_round["version"]:
        sentences.append(f"The round produced model version {review_round['version']}.")
    return " ".join(sentences)


def describe_training_run(run: TrainingRun | None) -> str:
    if run is None:
        return "No model has been trained."
    heading = f"Training run {run['number']} of {run['request']['model']}: {run['state']}."
    if check := run["verdict"]:
        return f"{heading} {_PROMOTION_TEXTS[check['outcome']]} {check['reason']}"
    if run["error"]:
        return f"{heading} {run['error']}"
    if run["messages"]:
        return f"{heading} {run['messages'][-1]}"
    return heading


def format_training_warnings(run: TrainingRun) -> str:
    lines = [f"Warning: {warning}" for warning in run["warnings"]]
    lines.extend(
        f"Excluded case {case['case']}: {case['reason']}" for case in run["excluded_cases"]
    )
    return "\n".join(lines)


def format_model_version_row(version: ModelVersion) -> list[str]:
    status_text = "active" if version["live"] else ""
    check = version["verdict"]
    if check is None:
        return [version["version"], status_text, "not checked", ""]
    return [version["version"], status_text, check["outcome"], _format_scores(check["scores"])]


def describe_promotion_check(check: PromotionCheck) -> str:
    if not check["live_scores"]:
        return check["reason"]
    previous_scores = _format_scores(check["live_scores"])
    return f"{check['reason']}\nCompared with {check['against']}: {previous_scores}"


def _format_scores(scores: dict[str, float]) -> str:
    return ", ".join(f"{name} {value:.3f}" for name, value in scores.items())
