"""Preview images, HTML reports and CSV tables."""
