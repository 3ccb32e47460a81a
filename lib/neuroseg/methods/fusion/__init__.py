"""Non-contrast RGB fusion."""
