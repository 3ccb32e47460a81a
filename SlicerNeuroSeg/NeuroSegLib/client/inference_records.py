"""The server's JSON for models, jobs and results. Only the fields in use are listed."""

from typing import NotRequired, TypedDict

from NeuroSegLib.client.case_records import Matrix


class LabelDefinition(TypedDict):
    value: int
    name: str
    colour: list[int]  # RGB, from 0 to 255
    code: NotRequired[list[str] | None]  # coding scheme, code value and code meaning
    region_name: NotRequired[str]
    region_values: NotRequired[list[int]]  # the label values that make up the region


class ModelReference(TypedDict):
    name: str
    version: str


class ModelDescription(ModelReference):
    description: str
    sequences: list[str]
    may_lack: int  # the maximum number of missing sequences
    needs_anatomy: bool
    segments: bool  # False for a model that only classifies slices
    slice_task: str | None  # the model name under which it classifies slices
    schemes: dict[str, list[LabelDefinition]]  # the default scheme first


class Representation(TypedDict):
    sequences: list[str]
    channels: list[str]


class JobRequest(TypedDict):
    case: str
    model: str
    skip_checks: list[str]


class CandidateSummary(TypedDict):
    classifier_ran: bool


class SliceSummary(TypedDict):
    suspicious: int


class SequenceRegistration(TypedDict):
    matrix: Matrix


class PreprocessingReport(TypedDict, total=False):
    moved: dict[str, SequenceRegistration]  # by sequence


class InferenceResult(TypedDict):
    key: str
    version: int | None  # its number in the case's label history
    synthetic: bool
    model: ModelReference
    scheme: str | None  # None from a model that only classifies slices
    labels: dict[str, int]
    volumes_ml: dict[str, float]
    anatomy: bool  # whether the result has an anatomy mask
    candidates: CandidateSummary | None
    slices: SliceSummary | None
    preparation: PreprocessingReport | None
    warnings: list[str]


class Job(TypedDict):
    id: str
    state: str
    progress: float
    result: InferenceResult | None
    error: str | None


class Candidate(TypedDict):
    id: int
    volume_ml: float
    centroid: list[float]
    region: str  # of the body
    confidence: float  # the mean probability of its voxels
    score: float | None  # the candidate classifier's probability of tumour
    accepted: bool  # by the candidate classifier
    peak: NotRequired[int]  # the index of its most probable voxel, from `CandidateList.peaks`


class RunLengthEncoding(TypedDict):
    """The voxels of all candidates as runs along `axis`, sorted by candidate."""

    axis: int
    start: list[int]
    length: list[int]
    candidate: list[int]
    label: list[int]


class CandidateList(TypedDict):
    threshold: float
    shape: list[int]
    affine: Matrix
    candidates: list[Candidate]
    peaks: list[int]
    runs: RunLengthEncoding


class SliceScore(TypedDict):
    index: int
    position: list[float]  # RAS millimetres
    probability: float
