"""What lies behind `core.i18n`: catalogues, word forms, and the system’s language."""
