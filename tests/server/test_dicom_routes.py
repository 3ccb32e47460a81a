"""DICOM import, upload and export through a running server."""

import io
import zipfile
from contextlib import closing

import numpy as np
import pydicom
import pytest

from dicom_files import (
    PATIENT_BIRTH_DATE,
    PATIENT_NAME,
    create_noise_volume,
    write_series,
    write_study,
)
from extension_inputs import RIGHT_HANDED_AFFINE, VOLUMES
from monailabel_app.accounts import Accounts
from monailabel_app.roles import Role
from neuroseg.core.errors import NeuroSegError
from neuroseg.core.label_map import LabelMap
from neuroseg.core.label_schemes import GLIOMA
from neuroseg.core.volume import Volume
from neuroseg.io.dicom.series import find_scan
from neuroseg.server.services.cases import dicom_uploads
from neuroseg.server.services.cases.studies_directory import StudiesSettings
from neuroseg.server.services.cases.uploads import Upload, receive_case
from neuroseg.server.services.workspace import Workspace
from neuroseg.server.store.database import Database
from neuroseg.workflows.export import LabelProvenance, export_labels
from neuroseg.workflows.export_formats import ExportFormat
from servers import (
    Server,
    create_label,
    decode_nifti_response,
    encode_nifti_array,
    write_small_case,
)


@pytest.fixture(scope="module")
def server(tmp_path_factory, phantom):
    """Yield a server with DICOM cases, then assert that it has disclosed no patient identifier."""
    home = tmp_path_factory.mktemp("served")
    write_study(home / "studies" / "007", VOLUMES)
    write_study(home / "studies" / f"Zzyzx {PATIENT_BIRTH_DATE}", VOLUMES, visit="named")
    write_small_case(home / "studies" / "nifti")
    with Server(
        home, home / "studies", "--workspace", home / "workspace", "--directory-names"
    ) as server:
        yield server
        names = " ".join(str(path.relative_to(home)) for path in (home / "workspace").rglob("*"))
        text = (server.log_path.read_text() + names + " ".join(server.list_case_ids())).lower()
        assert [word for word in ("zzyzx", "placeholder", PATIENT_BIRTH_DATE) if word in text] == []


def create_zip_archive(directory):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("../README.txt", "a viewer")
        for path in directory.rglob("ZZYZX*"):
            archive.write(path, f"../{path.name}")
    return content.getvalue()


def post_label(server, case_id, **request):
    files = {"file": ("label.nii.gz", encode_nifti_array(create_label(), RIGHT_HANDED_AFFINE))}
    data = {"scheme": "glioma", "base": 0}
    return server.http.post(f"/api/v1/cases/{case_id}/labels", data=data, files=files, **request)


def export_version(server, case_id, number, export_format):
    return server.http.get(f"/api/v1/cases/{case_id}/labels/{number}/export?format={export_format}")


def test_labels_round_trip_in_each_export_format(server):
    assert sum(case_id.startswith("study-") for case_id in server.list_case_ids()) == 1
    scan = decode_nifti_response(server.http.get("/api/v1/cases/007/sequences/t2"))
    assert np.array_equal(scan, VOLUMES["t2"].array)
    assert post_label(server, "007").status_code == 201
    for base, export_format in enumerate(("seg", "rtstruct", "nrrd"), 1):
        response = export_version(server, "007", 1, export_format)
        name = response.headers["content-disposition"].rpartition("'")[2]
        request = {
            "data": {"scheme": "glioma", "base": base},
            "files": {"file": (name, response.content)},
        }
        assert server.http.post("/api/v1/cases/007/labels", **request).status_code == 201
        assert np.array_equal(server.get_label_version("007", base + 1), create_label())
        if export_format != "nrrd":
            other_id = next(
                case_id for case_id in server.list_case_ids() if case_id.startswith("study-")
            )
            error_response = server.http.post(f"/api/v1/cases/{other_id}/labels", **request)
            assert "drawn on other scans" in error_response.json()["detail"]
    server.save_label("nifti", create_label(), 0)
    assert "did not come as DICOM" in export_version(server, "nifti", 1, "seg").json()["detail"]
    assert export_version(server, "nifti", 1, "nrrd").status_code == 200


def test_study_is_uploaded_as_files_or_zip_archive(server, tmp_path):
    directory = write_study(tmp_path / "study", VOLUMES, visit="sent")
    dicom_files = [("files", (path.name, path.read_bytes())) for path in directory.rglob("ZZYZX*")]
    zip_files = [("files", ("Zzyzx.zip", create_zip_archive(directory)))]
    for files in dicom_files, zip_files:  # the second upload is a duplicate and has no effect
        response = server.http.post("/api/v1/cases", data={"id": "sent"}, files=files)
        assert response.json()["sequences"] == list(VOLUMES), response.text
    post_label(server, "sent")
    seg = pydicom.dcmread(io.BytesIO(export_version(server, "sent", 1, "seg").content))
    assert (seg.PatientName, seg.SegmentSequence[0].SegmentAlgorithmType) == (
        PATIENT_NAME,
        "MANUAL",
    )
    session_id = server.http.put("/session/", files=zip_files).json()["session_id"]
    reference = decode_nifti_response(
        server.http.get(f"/session/{session_id}", params={"image": True})
    )
    assert np.array_equal(reference, VOLUMES["t1c"].array)


def test_dicom_export_is_forbidden_for_readers(start_server, tmp_path):
    studies = write_study(tmp_path / "studies" / "a", VOLUMES).parent
    with closing(Database(studies / ".neuroseg")) as database:
        for role in Role.READER, Role.ANNOTATOR:
            Accounts(database).add_user(role.value, role, "a long password")
    server = start_server(studies, "--directory-names")
    for role, expected_status in (Role.ANNOTATOR, 200), (Role.READER, 403):
        credentials = {"username": role.value, "password": "a long password"}
        token = server.http.post("/auth/token", data=credentials).json()["access_token"]
        server.http.headers["Authorization"] = f"Bearer {token}"
        post_label(server, "a")
        assert export_version(server, "a", 1, "seg").status_code == expected_status
        assert export_version(server, "a", 1, "nrrd").status_code == 200


def test_dicom_label_in_scan_directory_is_imported(tmp_path):
    workspace = Workspace(
        StudiesSettings(tmp_path / "studies", use_directory_names=True), tmp_path / "workspace"
    )
    for export_format in ExportFormat.SEG, ExportFormat.RTSTRUCT:
        directory = write_series(
            tmp_path / "studies" / export_format, VOLUMES["t2"], visit=export_format
        )
        scan = find_scan(directory)
        labels = LabelMap(Volume(create_label(), scan.geometry), GLIOMA)
        (directory / "drawn").write_bytes(
            export_labels(labels, export_format, scan, LabelProvenance(None, False))
        )
    with closing(workspace):
        workspace.synchronise()
        statuses = {
            case_id: [version.status for version in workspace.history.get_versions(case_id)]
            for case_id in workspace.cases.present
        }
    assert statuses == {"seg": ["approved"], "rtstruct": ["submitted"]}


def test_invalid_zip_uploads_are_rejected(tmp_path, monkeypatch):
    def receive_archive(content, sequence=None):
        directory = tmp_path / f"into-{len(list(tmp_path.iterdir()))}"
        return receive_case("a", [Upload("a.zip", io.BytesIO(content), sequence)], directory)

    single_study_zip = create_zip_archive(
        write_series(tmp_path / "two" / "a", create_noise_volume())
    )
    assert list(receive_archive(single_study_zip, "flair").files_by_sequence) == ["flair"]
    write_series(tmp_path / "two" / "b", create_noise_volume(), visit="other")
    with pytest.raises(NeuroSegError, match="hold 2 MR studies"):
        receive_archive(create_zip_archive(tmp_path / "two"))
    with pytest.raises(NeuroSegError, match="damaged"):
        receive_archive(single_study_zip[:-100])
    monkeypatch.setattr(dicom_uploads, "MAX_BYTES", 1000)
    with pytest.raises(NeuroSegError, match="unpacks to more than"):
        receive_archive(single_study_zip)
