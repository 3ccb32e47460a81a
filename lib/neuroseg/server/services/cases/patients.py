"""The patients of a workspace's cases."""

from dataclasses import replace

from neuroseg.datasets.case import Case
from neuroseg.datasets.patients import (
    PatientSource,
    compute_patient_pseudonym,
    get_study_date,
    identify_patient,
)
from neuroseg.server.services.cases.case_index import CaseIndex
from neuroseg.server.store.case_records import CaseRecord


def with_patient(record: CaseRecord, case: Case, key: bytes) -> CaseRecord:
    """Return `record` with the patient and the date of `case`, as it was discovered."""
    patient = identify_patient(case)
    study_date = get_study_date(case)
    is_known = patient.source is not PatientSource.CASE_NAME
    return replace(
        record,
        patient=compute_patient_pseudonym(patient, key) if is_known else None,
        patient_source=patient.source.value if is_known else None,
        study_date=study_date.isoformat() if study_date else None,
    )


def list_patient_evidence(cases: CaseIndex) -> dict[str, Case]:
    """Return each case, by id, in the form from which its patient is to be identified.

    Where only its name tells a case apart, its id is used, since that survives a rename.
    """
    with cases.lock:
        discovered = cases.discovered
        present = cases.present
    return {
        case_id: present[case_id]
        if identify_patient(case).source is PatientSource.CASE_NAME
        else case
        for case_id, case in discovered.items()
    }
