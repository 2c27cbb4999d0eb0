"""An app in a disk image, signed and notarised when there are credentials."""

import os
import platform
import plistlib
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import oldest_systems
from steps import BUILD, PINS, ROOT, VERSION, emptied, freeze, product, require, run, self_test

_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}
_PAUSES = 5, 15, 30, 60
"""Seconds between the tries at a disk image."""


def build() -> Path:
    identity, notary = os.environ.get("MACOS_SIGNING_IDENTITY"), notary_arguments()
    wheels = download_wheels(platform.machine())
    # build.spec signs it, with the identity or ad hoc.
    app = freeze("--no-index", "--find-links", wheels)[0] / "Tabletop.app"
    oldest_systems.check_macos(app, platform.machine())
    run("codesign", "--verify", "--deep", "--strict", app)
    self_test(lambda result: run(app / "Contents/MacOS/tabletop", "selftest", "--out", result), BUILD / "selftest.json")

    contents = emptied(BUILD / "disk-image")
    run("ditto", app, contents / app.name)
    (contents / "Applications").symlink_to("/Applications")
    image = product(f"macos-{'apple-silicon' if platform.machine() == 'arm64' else 'intel'}.dmg")
    make_disk_image(contents, image)
    if identity:
        run("codesign", "--sign", identity, "--timestamp", image)
    if notary:
        run("xcrun", "notarytool", "submit", image, "--wait", *notary, secret=True)
        run("xcrun", "stapler", "staple", image)  # this fails unless Apple accepted it
    print(f"Signed {'as ' + identity if identity else 'ad hoc'}, and {'notarised' if notary else 'not notarised'}.")
    return image


def download_wheels(processor: str) -> Path:
    """Left to itself, pip takes the wheels for the newest macOS that this machine can run."""
    folder, system = emptied(BUILD / "mac-wheels"), f"macosx_{oldest_systems.MACOS.replace('.', '_')}_{processor}"
    choice = "--only-binary=:all:", "--platform", system
    run(sys.executable, "-m", "pip", "download", "--quiet", *choice, "--dest", folder, "-r", PINS)
    return folder


def info_plist(languages: Sequence[str]) -> dict[str, object]:
    """What build.spec adds to PyInstaller's own keys."""
    declared: dict[str, object] = plistlib.loads((ROOT / "packaging/Info.plist").read_bytes())
    return declared | {
        "CFBundleVersion": VERSION,
        "CFBundleLocalizations": list(languages),
        "LSMinimumSystemVersion": oldest_systems.MACOS,
    }


def make_disk_image(contents: Path, image: Path) -> None:
    """hdiutil fails with "Resource busy" while macOS is still scanning the new files."""
    command = "hdiutil", "create", "-ov", "-volname", "Tabletop", "-format", "UDZO", "-srcfolder"
    for pause in _PAUSES:
        try:
            return run(*command, contents, image)
        except SystemExit as failure:
            print(f"{failure}; trying again in {pause} seconds", file=sys.stderr, flush=True)
            time.sleep(pause)
    return run(*command, contents, image)


def notary_arguments() -> list[str]:
    """Empty without credentials. Half of them is a mistake, which is better found before the build than after."""
    if not any(os.environ.get(name) for name in _NOTARY.values()):
        return []
    missing = [name for name in (*_NOTARY.values(), "MACOS_SIGNING_IDENTITY") if not os.environ.get(name)]
    require(not missing, f"Notarising also needs {', '.join(missing)}.")
    return [word for flag, name in _NOTARY.items() for word in (flag, os.environ[name])]
