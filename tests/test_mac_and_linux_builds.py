import importlib
import plistlib
import struct
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pygame
import pytest

from tabletop.app import main
from tabletop.core.languages.catalogues import languages
from tabletop.core.packs import archive
from tabletop.core.storage import save_file
from tabletop.session.bot_worker import BotWorker
from tabletop.translating.mac_texts import info_plist_strings

ROOT = Path(__file__).parent.parent
INTEL, APPLE = 0x01000007, 0x0100000C


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


def mach_o(processor, major, minor=0, patch=0):
    """A header, an LC_UUID, and the command that a linker writes for such a system."""
    version, sdk = major << 16 | minor << 8 | patch, 26 << 16
    old = (major, minor) < (10, 14)
    needs = struct.pack("<4I", 0x24, 16, version, sdk) if old else struct.pack("<6I", 0x32, 24, 1, version, sdk, 0)
    commands = struct.pack("<II16x", 0x1B, 24) + needs
    return struct.pack("<8I", 0xFEEDFACF, processor, 0, 6, 2, len(commands), 0, 0) + commands


def universal(intel, apple):
    slices = struct.pack(">10I", INTEL, 0, 48, len(intel), 0, APPLE, 0, 48 + len(intel), len(apple), 0)
    return struct.pack(">II", 0xCAFEBABE, 2) + slices + intel + apple


@pytest.mark.parametrize(
    ("binary", "processor", "complaint"),
    [
        (mach_o(APPLE, 14), "arm64", "Python needs macOS 14.0.0"),
        (mach_o(INTEL, 11, 0, 1), "x86_64", "Python needs macOS 11.0.1"),
        (universal(mach_o(INTEL, 10, 9), mach_o(APPLE, 13, 3)), "arm64", "Python needs macOS 13.3.0"),
        (mach_o(INTEL, 10, 9), "arm64", "run on as arm64"),
        (b"#!/bin/sh", "arm64", "holds no binary"),
    ],
    ids=["newer", "a little newer", "one slice newer", "other processor", "nothing"],
)
def test_a_binary_that_macos_11_cannot_run_stops_the_build(script, tmp_path, binary, processor, complaint):
    (tmp_path / "Python").write_bytes(binary)
    with pytest.raises(SystemExit, match=complaint):
        script("oldest_systems").check_macos(tmp_path, processor)


def test_only_the_slice_that_runs_is_judged(script, tmp_path, capsys):
    (tmp_path / "a.dylib").write_bytes(universal(mach_o(INTEL, 10, 9), mach_o(APPLE, 14)))
    (tmp_path / "b.so").write_bytes(mach_o(INTEL, 11))
    script("oldest_systems").check_macos(tmp_path, "x86_64")
    assert "None of 2 binaries" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's binaries with objdump")
def test_a_binary_that_needs_a_newer_glibc_stops_the_build(script, tmp_path, monkeypatch):
    (tmp_path / "base.so").write_bytes(Path(pygame.base.__file__).read_bytes())
    script("oldest_systems").check_glibc(tmp_path)
    monkeypatch.setattr(script("oldest_systems"), "GLIBC", "2.1")
    with pytest.raises(SystemExit, match=r"base\.so needs glibc 2\."):
        script("oldest_systems").check_glibc(tmp_path)


def test_the_install_page_promises_what_the_builds_check(script):
    page, oldest = (ROOT / "docs/players/install.md").read_text(encoding="utf-8"), script("oldest_systems")
    assert f"macOS {oldest.MACOS.removesuffix('.0')} or later" in page and f"glibc {oldest.GLIBC} or later" in page


def test_a_busy_disk_image_is_tried_again_but_not_for_ever(script, monkeypatch, tmp_path):
    busy, made = mock.Mock(returncode=1), mock.Mock(returncode=0)
    monkeypatch.setattr(script("macos"), "_PAUSES", (0, 0, 0))
    monkeypatch.setattr(subprocess, "run", hdiutil := mock.Mock(side_effect=[busy, busy, made, *[busy] * 4]))
    script("macos").make_disk_image(tmp_path, tmp_path / "a.dmg")
    assert hdiutil.call_count == 3 and "-ov" in hdiutil.call_args.args[0]
    with pytest.raises(SystemExit, match="status 1"):
        script("macos").make_disk_image(tmp_path, tmp_path / "a.dmg")


def test_the_app_owns_the_endings_of_saves_and_packs(script):
    declared = script("macos").info_plist(languages())
    exported = {kind["UTTypeIdentifier"]: kind for kind in declared["UTExportedTypeDeclarations"]}
    opened = [exported[name] for kind in declared["CFBundleDocumentTypes"] for name in kind["LSItemContentTypes"]]
    endings = {f".{end}" for kind in opened for end in kind["UTTypeTagSpecification"]["public.filename-extension"]}
    assert endings == {save_file.EXPORTED_SUFFIX, archive.SUFFIX}


def test_each_text_that_macos_shows_is_in_each_language(script):
    declared = script("macos").info_plist(languages())
    names = [kind["CFBundleTypeName"] for kind in declared["CFBundleDocumentTypes"]]
    names += [kind["UTTypeDescription"] for kind in declared["UTExportedTypeDeclarations"]]
    english = {name: name for name in names} | {key: text for key, text in declared.items() if "Usage" in key}
    texts = {code: plistlib.loads(info_plist_strings(code)) for code in declared["CFBundleLocalizations"]}
    assert texts["en"] == english and "NSLocalNetworkUsageDescription" in english and {"de", "ja"} < set(texts)
    assert all(len({words[key] for words in texts.values()}) == len(texts) for key in english)


def test_a_file_that_finder_sends_before_the_window_is_there_is_opened(monkeypatch, tmp_path):
    """A Mac app gets no argument for it: SDL queues a drop as soon as its video has started."""
    file, opened = tmp_path / "gift.tabletop-save", []
    monkeypatch.setattr(main, "UNSEEN_DRIVERS", ())
    monkeypatch.setattr(main, "speaker", mock.Mock())
    monkeypatch.setattr(main, "garbage", mock.Mock())
    monkeypatch.setattr(main, "BotProcess", BotWorker)
    monkeypatch.setattr(main.App, "open_file", lambda app, path: opened.append(path))
    monkeypatch.setattr(main.Window, "run", lambda window: None)
    main.start_video()
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
    main.launch()
    assert opened == [file]
