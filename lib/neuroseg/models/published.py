"""Models that others have published, and that `neuroseg models fetch` installs."""

ANATOMY_MODEL, NEUROFIBROMA_MODEL = "anatomy", "neurofibroma"
PUBLISHED = {
    ANATOMY_MODEL: "https://github.com/hhaentze/MRSegmentator/releases/download/v1.2.0/weights.zip",
    NEUROFIBROMA_MODEL: "https://zenodo.org/record/14035133/files/model.zip",
}
# From MRSegmentator's own model registry. No checksum of the neurofibroma archive is known.
PUBLISHED_SHA256 = {
    ANATOMY_MODEL: "dd26c1b511908a1f2a752b7fe8f5ca9c5603fc3e69fa52f57bf3ccdd52ceb286",
}


def format_not_installed_message(name: str) -> str:
    return f'The model "{name}" is not installed. Get it with: neuroseg models fetch {name}'
