"""Keeping the catalogues in `tabletop/locale` up to date. Run it with `python -m`."""
