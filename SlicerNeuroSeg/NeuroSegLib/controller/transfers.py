"""File transfers: the upload of a DICOM directory, and the export of a label."""

import io
import os
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from NeuroSegLib.client.api import ApiClient
from NeuroSegLib.client.case_records import LabelVersion
from NeuroSegLib.controller.review_controller import ReviewController
from NeuroSegLib.errors import UserError
from NeuroSegLib.host import confirm_action
from NeuroSegLib.tasks import Task

_MAX_DICOM_BYTES = 2 * 2**30


class ExportFormat(NamedTuple):
    api_name: str
    file_suffix: str


EXPORT_FORMATS = {
    "DICOM SEG": ExportFormat("seg", ".seg.dcm"),
    "DICOM RTSTRUCT": ExportFormat("rtstruct", ".rtstruct.dcm"),
    "Slicer segmentation": ExportFormat("nrrd", ".seg.nrrd"),
    "Printable report (HTML)": ExportFormat("report", ".html"),
}


def export_label(
    controller: ReviewController, export_format: ExportFormat, version: LabelVersion | None
) -> None:
    """Export `version` or, if that is None, the displayed label, which must be saved first."""
    case = controller.require_case()
    client = controller.connection.client
    if version:
        number = version["number"]
    else:
        session = controller.require_session()
        if session.is_modified or session.origin.version_number is None:
            question = "Only a saved label can be exported."
            if confirm_action(controller.host, question, "Save a draft and export it"):
                controller.saver.save_label(
                    "draft", on_saved=lambda: export_label(controller, export_format, None)
                )
            return
        number = session.origin.version_number
    path = controller.host.choose_export_path(f"{case.name}_{number}{export_format.file_suffix}")
    if path is None:
        return

    def download_export(_: Task) -> None:
        if export_format.api_name == "report":
            content = client.download_report(case.id, number)
        else:
            content = client.export_label(case.id, number, export_format.api_name)
        _write_atomically(path, content)

    def show_completion(_: None) -> None:
        controller.show_message(f'Version {number} of {case.title} is exported as "{path.name}".')

    controller.task_runner.start_task(f"Exporting {path.name}", download_export, show_completion)


def upload_dicom_directory(
    controller: ReviewController, case_id: str, on_opened: Callable[[], None]
) -> None:
    """Upload a study, and open it. The server selects its series, and keeps them for exports."""
    if not case_id:
        raise UserError("Enter a name for the case.")
    directory = controller.host.choose_dicom_directory()
    if directory is None or not controller.connection.obtain_upload_consent():
        return

    def upload_study(client: ApiClient) -> str:
        return client.upload_dicom_archive(case_id, _create_dicom_archive(directory))["id"]

    controller.open_case(upload_study, on_opened)


def _create_dicom_archive(directory: Path) -> bytes:
    """Return a ZIP archive of only the DICOM files in `directory`, with numbers as their names."""
    buffer = io.BytesIO()
    try:
        paths = [path for path in directory.rglob("*") if path.is_file() and _is_dicom_file(path)]
        if not paths:
            raise UserError("That directory contains no DICOM files.")
        if sum(path.stat().st_size for path in paths) > _MAX_DICOM_BYTES:
            raise UserError(
                "That directory contains more than 2 GiB of DICOM files. "
                "Choose the directory of one study."
            )
        with zipfile.ZipFile(buffer, "w") as archive:
            for index, path in enumerate(paths):
                archive.writestr(str(index), path.read_bytes())
    except OSError as error:
        raise UserError(f"That directory cannot be read: {error.strerror}.") from error
    return buffer.getvalue()


def _is_dicom_file(path: Path) -> bool:
    """Return whether `path` has the DICOM prefix, or begins with an element of group 0008."""
    if path.name.upper() == "DICOMDIR":
        return False
    with path.open("rb") as file:
        header = file.read(132)
    return header[128:] == b"DICM" or header[:2] == b"\x08\0"


def _write_atomically(path: Path, content: bytes) -> None:
    temporary_path = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        temporary_path.write_bytes(content)
        temporary_path.replace(path)
    except OSError as error:
        raise UserError(f'"{path}" cannot be written: {error.strerror}.') from error
    finally:
        temporary_path.unlink(missing_ok=True)
