"""Discovery of cases and patients in directories and case manifests, and generated phantoms."""
