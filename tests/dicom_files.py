"""Write volumes as DICOM series like a scanner's, using only pydicom."""

import numpy as np
from pydicom import Dataset, config
from pydicom.dataset import FileMetaDataset
from pydicom.uid import ExplicitVRLittleEndian, MRImageStorage, generate_uid

from neuroseg.core.geometry import Geometry
from neuroseg.core.volume import Volume

PATIENT_NAME = "Placeholder^Zzyzx"
PATIENT_BIRTH_DATE = "19010203"
PROTOCOLS = {
    "t1": {"SeriesDescription": "t1_se_tra", "RepetitionTime": 500, "EchoTime": 9},
    "t1c": {
        "SeriesDescription": "t1_se_tra",
        "RepetitionTime": 500,
        "EchoTime": 9,
        "ContrastBolusAgent": "Gd",
    },
    "t2": {"SeriesDescription": "t2_tse_tra", "RepetitionTime": 4000, "EchoTime": 100},
    "flair": {
        "SeriesDescription": "t2_tirm_tra",
        "RepetitionTime": 9000,
        "EchoTime": 90,
        "InversionTime": 2500,
    },
}
OBLIQUE_AFFINE = np.array([[-0.8, 0, 1.8, 10], [0, -1.5, 0, 20], [0.6, 0, 2.4, -30], [0, 0, 0, 1]])


def create_deterministic_uid(*entropy_sources):
    return generate_uid(entropy_srcs=list(map(str, entropy_sources)))


def create_noise_volume(seed=0, shape=(13, 11, 8), affine=OBLIQUE_AFFINE):
    array = np.random.default_rng(seed).integers(1, 900, shape).astype(np.int16)
    return Volume(array, Geometry(shape, affine))


def create_slice_datasets(volume, number=1, visit="visit", sequence="t2", **tags):
    """Return a dataset for each slice of `volume`. A tag whose value is None is omitted."""
    affine = np.diag([-1, -1, 1, 1]) @ volume.geometry.affine
    spacing = volume.geometry.spacing

    def to_decimal_strings(values):
        return [f"{value:.6f}" for value in np.ravel(values)]

    series_tags = {
        "SOPClassUID": MRImageStorage,
        "Modality": "MR",
        "ImageType": ["ORIGINAL", "PRIMARY", "M"],
        "SpecificCharacterSet": "ISO_IR 192",
        "PatientName": PATIENT_NAME,
        "PatientBirthDate": PATIENT_BIRTH_DATE,
        "PatientID": "ID-1",
        "PatientSex": "O",
        "StudyDate": "20200101",
        "StudyTime": "120000",
        "StudyID": "1",
        "StudyInstanceUID": create_deterministic_uid(visit),
        "FrameOfReferenceUID": create_deterministic_uid(visit, "space"),
        "SeriesInstanceUID": create_deterministic_uid(visit, number),
        "SeriesNumber": number,
        "ImageOrientationPatient": to_decimal_strings((affine[:3, :2] / spacing[:2]).T),
        "PixelSpacing": to_decimal_strings(spacing[1::-1]),
        "SliceThickness": to_decimal_strings(spacing[2]),
        "Columns": volume.array.shape[0],
        "Rows": volume.array.shape[1],
        "SamplesPerPixel": 1,
        "PhotometricInterpretation": "MONOCHROME2",
        "BitsAllocated": 16,
        "BitsStored": 16,
        "HighBit": 15,
        "PixelRepresentation": 1,
    }
    datasets = []
    for index, pixels in enumerate(volume.array.T):
        instance_tags = {
            "SOPInstanceUID": create_deterministic_uid(visit, number, index, affine),
            "InstanceNumber": index + 1,
            "ImagePositionPatient": to_decimal_strings(affine[:3] @ [0, 0, index, 1]),
            "PixelData": pixels.astype("<i2").tobytes(),
        }
        values = series_tags | PROTOCOLS.get(sequence, {}) | instance_tags | tags
        dataset = Dataset()
        with config.disable_value_validation():
            dataset.update({key: value for key, value in values.items() if value is not None})
        dataset.file_meta = FileMetaDataset()
        dataset.file_meta.TransferSyntaxUID = ExplicitVRLittleEndian
        datasets.append(dataset)
    return datasets


def write_datasets(directory, datasets):
    """Write files without extensions, whose names are unordered and identify the patient."""
    directory.mkdir(parents=True, exist_ok=True)
    for dataset in datasets:
        dataset.save_as(
            directory / f"ZZYZX_{dataset.SOPInstanceUID[-12:]}", enforce_file_format=True
        )
    return directory


def write_series(directory, volume, number=1, **tags):
    return write_datasets(directory, create_slice_datasets(volume, number, **tags))


def write_study(directory, volumes=None, **tags):
    volumes = volumes or {name: create_noise_volume(index) for index, name in enumerate(PROTOCOLS)}
    for number, (name, volume) in enumerate(volumes.items(), 1):
        write_series(directory / "DICOM" / f"SE{number:06}", volume, number, sequence=name, **tags)
    return directory
