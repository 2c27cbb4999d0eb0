"""A folder in a tar file."""

import os
import platform
import shutil
from pathlib import Path

import oldest_systems
from steps import BUILD, freeze, need, product, run, self_test


def build() -> Path:
    folder = freeze()[0] / "tabletop"
    oldest_systems.check_glibc(folder)
    archive = product(f"linux-{platform.machine()}.tar.gz")
    shutil.make_archive(str(archive).removesuffix(".tar.gz"), "gztar", folder.parent, folder.name)
    run("chmod", "-R", "a-w", folder)
    try:
        start = [*_bound_by_permissions(), "env", "-C", str(folder), "./tabletop"]
        self_test(lambda result: run(*start, "selftest", "--out", result), BUILD / "selftest.json")
    finally:
        run("chmod", "-R", "u+w", folder)
    return archive


def _bound_by_permissions() -> list[str]:
    """Root writes to a read-only folder all the same, unless it gives up that power."""
    if os.getuid():
        return []
    need("setpriv")
    return ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
