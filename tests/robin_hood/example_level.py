"""The example adventure of docs/authors/files.md, to write into a folder and change."""

import re
from pathlib import Path

from PIL import Image, ImageDraw

from tabletop.robin_hood.rules import game

MANUAL = (Path(__file__).parents[2] / "docs/authors/files.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"`([\w-]+\.toml)`:\n\n```toml\n(.*?)```", MANUAL, re.S))
PIG = "the-runaway-pig"
STORY, MAP = f"{PIG}.toml", "paddock.toml"


def write_example(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    pig = Image.new("RGBA", (200, 120))
    ImageDraw.Draw(pig).ellipse((0, 0, 199, 119), "#f0a0b0")
    pig.save(folder / "pig.png")
    return folder


def rewrite(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def add_passages(folder, *passages):
    """Each is TOML's keys on one line, with "; " between them."""
    with (folder / STORY).open("a", encoding="utf-8") as file:
        for keys in passages:
            file.write('\n[[passages]]\ntitle = "A page"\ntext = "Words."\n' + keys.replace("; ", "\n") + "\n")


def problems(folder):
    return list(dict.fromkeys(problem for file in sorted(folder.glob("*.toml")) for problem in game.check(file)))
