"""Freezes Tabletop into a folder, on Windows, macOS and Linux alike. `python packaging/build.py` runs it."""

import os
import sys
from importlib.metadata import distributions, files
from pathlib import Path

import pyphen
from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH)
sys.path[:0] = [str(ROOT), str(ROOT / "packaging")]
import licences
import macos
from steps import VERSION
from tabletop.core.languages.catalogues import languages
from tabletop.translating import installer_texts, mac_texts

ICON = str(ROOT / "art/icon.png")
WORK = Path(workpath)
UNUSED_MODULES = ["tkinter", "setuptools", "pkg_resources", "readline", "ssl", "_hashlib", "sqlite3"]
UNUSED_MODULES += ["PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingcms", "PIL._imagingtk"]
UNUSED_MODULES += ["pygments", "markdown_it", "pydoc_data"]  # rich draws only our tables and bars
# Every Linux has its own, and a newer graphics driver fails to load beside an older copy.
FROM_THE_SYSTEM = {"libstdc++.so.6", "libgcc_s.so.1"}
# They are under the LGPL, so their modules stay files of their own, outside the program.
REPLACEABLE = "pygame", "pyphen"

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
    if file.name in FROM_THE_SYSTEM or licences.library_name(file) in licences.UNUSED_LIBRARIES:
        return False
    return file.name != "freesansbold.ttf"  # pygame's own font is under the GPL


def sources_of(*tables):
    """Without links, namespace packages, and what PyInstaller has compiled from packages that have other files here."""
    entries = [(Path(name), source) for table in tables for name, source, kind in table if kind != "SYMLINK"]
    return [
        Path(source)
        for name, source in entries
        if source not in (None, "-")
        and name.name != "base_library.zip"
        and not (name.suffix == ".pyc" and name.parts[0] in REPLACEABLE)
    ]


def as_data(folder):
    return [(str(file.relative_to(folder)), str(file), "DATA") for file in folder.rglob("*") if file.is_file()]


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
        *collect_data_files("anyascii"),
        *collect_data_files("budoux", includes=["models/ja.json", "skip_nodes.json"]),
        *collect_data_files("pyphen"),
    ],
    hiddenimports=[*ours, *compiled, "anyascii._data", "icu4py.locale"],
    excludes=UNUSED_MODULES,
    module_collection_mode=dict.fromkeys(REPLACEABLE, "pyc"),
)
analysis.datas = [entry for entry in analysis.datas if is_needed(entry[0])]
analysis.binaries = [entry for entry in analysis.binaries if is_needed(entry[0])]
shipped = sources_of(analysis.scripts, analysis.pure, analysis.binaries, analysis.datas)
licences.gather(shipped, distributions(), WORK / "added/licences")
if sys.platform == "darwin":
    for code in languages():
        (texts := WORK / f"added/{code}.lproj").mkdir(exist_ok=True)
        (texts / "InfoPlist.strings").write_bytes(mac_texts.info_plist_strings(code))
analysis.datas += as_data(WORK / "added")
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
    declared = macos.info_plist(languages())
    identifier = declared["CFBundleIdentifier"]
    BUNDLE(folder, name="Tabletop.app", icon=ICON, version=VERSION, bundle_identifier=identifier, info_plist=declared)
