"""The text that describes a label version to a radiologist."""

from datetime import datetime

from NeuroSegLib.client.case_records import LabelVersion

_ORIGIN_NAMES = {
    "model": "predicted",
    "corrected": "corrected prediction",
    "manual": "drawn by hand",
    "imported": "imported",
    "unknown": "not recorded",
}


def get_author(version: LabelVersion) -> str:
    """Return the model's name for a prediction, and otherwise the account's."""
    if version["status"] == "prediction" and version["model"]:
        return version["model"]
    return version["author"]


def describe_version(version: LabelVersion) -> str:
    return f"version {version['number']} ({version['status']}) by {get_author(version)}"


def format_history_row(version: LabelVersion) -> list[str]:
    status = "conflict" if version["action"] == "conflict" else version["status"]
    if version["is_stale"]:
        status += ", stale"
    if version["warnings"]:
        status += " (!)"
    return [
        str(version["number"]),
        status,
        get_author(version),
        _ORIGIN_NAMES[version["origin"]],
        f"{datetime.fromisoformat(version['time']).astimezone():%Y-%m-%d %H:%M}",
        version["comment"],
    ]


def format_version_details(version: LabelVersion) -> str:
    lines = [f"Version {version['number']}. Origin: {_ORIGIN_NAMES[version['origin']]}."]
    if version["model"]:
        lines[0] += f" Model: {version['model']}."
    if version["comment"]:
        lines.append(f"Comment: {version['comment']}")
    if version["is_stale"]:
        lines.append("This version is stale: it was drawn on other scans than the case has now.")
    lines.extend(f"Warning: {warning}" for warning in version["warnings"])
    return "\n".join(lines)
