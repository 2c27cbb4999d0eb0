"""Freezes Tabletop into a folder, on Windows, macOS and Linux alike. `python packaging/build.py` runs it."""

import os
import runpy
import sys
from importlib.metadata import files
from pathlib import Path

import pyphen
from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH)
VERSION = runpy.run_path(str(ROOT / "tabletop/core/version.py"))["VERSION"]
sys.path.insert(0, str(ROOT))
from tabletop.core.languages.catalogues import languages
from tabletop.translating import installer_texts

ICON = str(ROOT / "art/icon.png")
LICENCES = Path(workpath) / "licences"
runpy.run_path(str(ROOT / "packaging/licences.py"))["gather"](LICENCES)

# Games are imported by name, which PyInstaller cannot follow.
ours = [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in (ROOT / "tabletop").rglob("*.py")]
ours = [name.removesuffix(".__init__") for name in ours if not name.endswith("__main__")]
ours = [name for name in ours if not name.startswith("tabletop.compose")]  # it only bakes, and needs SciPy
# Nor does it see the compiled half of tomli.
compiled = [file.name.split(".")[0] for file in files("tomli") if "__mypyc" in file.name]
# Prism looks for its compiled half in a folder that is no package. On Linux that needs the libraries beside it.
speech = [
    (str(file.locate()), str(file.parent))
    for file in files("prismatoid")
    if file.parent.name in ("_native", "prismatoid.libs") and {".so", ".pyd", ".dll", ".dylib"} & set(file.suffixes)
]


def is_needed(name):
    """Babel and Pyphen bring data for hundreds of languages."""
    file = Path(name)
    if file.parent.name == "locale-data":
        return file.stem in {"root", "en_001", "en_GB", *languages()}
    if file.parent.name == "dictionaries":
        hyphenated = [code for code in languages()[1:] if code in pyphen.LANGUAGES]
        return any(file.name == pyphen.LANGUAGES[code].name or f"README_hyph_{code}" in file.name for code in hyphenated)
    return file.name != "freesansbold.ttf"


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    words = {"ProductName": "Tabletop", "FileDescription": "Tabletop", "FileVersion": VERSION, "ProductVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(key, value) for key, value in words.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


own = {}
if sys.platform == "win32":
    own = {"icon": ICON, "version": windows_version(), "manifest": str(ROOT / "packaging/windows.manifest")}
elif sys.platform == "darwin":
    own = {"codesign_identity": os.environ.get("MACOS_SIGNING_IDENTITY") or None}
    if own["codesign_identity"]:
        own["entitlements_file"] = str(ROOT / "packaging/entitlements.plist")

analysis = Analysis(
    [str(ROOT / "tabletop/__main__.py")],
    pathex=[str(ROOT)],
    binaries=speech,
    datas=[
        (str(ROOT / "art"), "tabletop/_shipped/art"),
        (str(ROOT / "levels"), "tabletop/_shipped/levels"),
        (str(ROOT / "tabletop/phones/page"), "tabletop/phones/page"),
        (str(ROOT / "tabletop/locale"), "tabletop/locale"),
        (str(LICENCES), "licences"),
        *collect_data_files("anyascii"),
        *collect_data_files("budoux", includes=["models/ja.json", "skip_nodes.json"]),
        *collect_data_files("pyphen"),
    ],
    hiddenimports=[*ours, *compiled, "anyascii._data", "icu4py.locale"],
    excludes=["tkinter", "setuptools", "pkg_resources", "readline", "ssl", "_hashlib", "PIL._avif", "PIL.AvifImagePlugin"],
)
analysis.datas = [entry for entry in analysis.datas if is_needed(entry[0])]
# On Windows a program either has a console window or cannot print, so there is one of each.
consoles = {"tabletop": False, "tabletop-console": True} if sys.platform == "win32" else {"tabletop": False}
code = PYZ(analysis.pure)
programs = [
    EXE(code, analysis.scripts, [], exclude_binaries=True, name=name, console=console, upx=False, **own)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="tabletop", upx=False)

if sys.platform == "win32":
    Path(DISTPATH, "installer-texts.nsh").write_text(installer_texts.for_nsis(), encoding="utf-8-sig")
elif sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Tabletop.app",
        icon=ICON,
        version=VERSION,
        bundle_identifier="games.tabletop.app",
        info_plist={
            "CFBundleName": "Tabletop",
            "CFBundleLocalizations": list(languages()),
            "CFBundleVersion": VERSION,
            "NSLocalNetworkUsageDescription": "Players’ phones join the game over your Wi-Fi.",
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "11.0",
            "LSApplicationCategoryType": "public.app-category.board-games",
        },
    )
