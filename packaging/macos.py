"""An app in a disk image, signed and notarised when there are credentials."""

import os
import platform
from pathlib import Path

from steps import BUILD, emptied, freeze, product, require, run, self_test

_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}


def build() -> Path:
    identity, notary = os.environ.get("MACOS_SIGNING_IDENTITY"), notary_arguments()
    app = freeze()[0] / "Tabletop.app"  # build.spec has signed it, with the identity or ad hoc
    run("codesign", "--verify", "--deep", "--strict", app)
    self_test(lambda result: run(app / "Contents/MacOS/tabletop", "selftest", "--out", result), BUILD / "selftest.json")

    contents = emptied(BUILD / "disk-image")
    run("ditto", app, contents / app.name)
    (contents / "Applications").symlink_to("/Applications")
    image = product(f"macos-{'apple-silicon' if platform.machine() == 'arm64' else 'intel'}.dmg")
    run("hdiutil", "create", "-volname", "Tabletop", "-srcfolder", contents, "-format", "UDZO", image)
    if identity:
        run("codesign", "--sign", identity, "--timestamp", image)
    if notary:
        run("xcrun", "notarytool", "submit", image, "--wait", *notary, secret=True)
        run("xcrun", "stapler", "staple", image)  # this fails unless Apple accepted it
    print(f"Signed {'as ' + identity if identity else 'ad hoc'}, and {'notarised' if notary else 'not notarised'}.")
    return image


def notary_arguments() -> list[str]:
    """Empty without credentials. Half of them is a mistake, which is better found before the build than after."""
    if not any(os.environ.get(name) for name in _NOTARY.values()):
        return []
    missing = [name for name in (*_NOTARY.values(), "MACOS_SIGNING_IDENTITY") if not os.environ.get(name)]
    require(not missing, f"Notarising also needs {', '.join(missing)}.")
    return [word for flag, name in _NOTARY.items() for word in (flag, os.environ[name])]
