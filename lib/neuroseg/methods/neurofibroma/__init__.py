"""The anatomy-informed ensemble for neurofibromas in whole-body MRI."""
