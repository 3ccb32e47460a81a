"""Readers and writers of DICOM. They are imported only when DICOM is encountered."""
