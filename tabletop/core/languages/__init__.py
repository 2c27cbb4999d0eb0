"""What lies behind `core.i18n`: catalogues and word forms."""
