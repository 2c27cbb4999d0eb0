"""Symbolic links, which Windows lets only some accounts make."""

from contextlib import suppress

import pytest


def link_or_skip(link, target):
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():  # Wine reports success
        pytest.skip("no symbolic links: Wine makes none, and Windows needs developer mode or an administrator")
