"""Folders and zips as authors and strangers make them."""

import zipfile

from tabletop import cli
from tabletop.robin_hood.rules.loading import levels
from tests.robin_hood.example_level import FILES, STORY, rewrite, write_example

CAMPAIGN = """# The farm's year.
title = "The Farm"
author = "The widow"
blurb = "Two chapters."
closing = { title = "Home", text = "The end." }

[[chapters]]
roads = [{ adventure = "the-runaway-pig", endings = [{ memory = "pig-home", line = "She sleeps in her sty." }] }]

[[chapters]]
roads = [{ adventure = "second" }]
"""
MEMORY = '\n[memories.pig-home]\ntext = "You brought the Duchess home."\n'


def pig(folder, title="The Runaway Pig", name=STORY):
    write_example(folder)
    rewrite(folder / STORY, 'title = "The Runaway Pig"', f'title = "{title}"\nauthor = "The widow"')
    (folder / STORY).rename(folder / name)
    return folder


def farm(folder):
    """A campaign whose two adventures lie in folders of their own, with maps of the same name."""
    first, second = pig(folder / "one") / STORY, pig(folder / "two", "Out Again", "second.toml") / "second.toml"
    rewrite(first, 'end = "victory"', 'end = "victory", remember = ["pig-home"]')
    rewrite(folder / "two" / "paddock.toml", 'name = "The paddock"', 'name = "The far paddock"')
    for file, more in ((first, ""), (second, 'removed = ["oak"]\n')):
        file.write_text(file.read_text(encoding="utf-8") + MEMORY + more, encoding="utf-8")
    (folder / "farm.toml").write_text(CAMPAIGN, encoding="utf-8")
    return folder


def run(*arguments):
    return cli.main([str(one) for one in arguments])


def packed(folder):
    out = folder.with_suffix(".tabletop")
    assert run("pack", folder, out) == 0
    return out


class RawName(zipfile.ZipInfo):
    """An entry whose name is written as these very bytes, as by a zip program that knows no UTF-8."""

    def __init__(self, raw):
        super().__init__(raw.hex())
        self.raw = raw

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits


def zipped(path, entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in entries:
            archive.writestr(RawName(name) if isinstance(name, bytes) else name, content, method)
    return path


def entries_of(folder):
    return [(name, (folder / name).read_bytes()) for name in (*FILES, "pig.png")]


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != ".lock")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def own_titles():
    own = {id: file for id, file in levels.adventure_files().items() if id not in levels.shipped_adventures()}
    return {id: levels.read_adventure(file).title for id, file in own.items()}
