"""Robin Hood's colours and baked sprites."""

from collections.abc import Iterable

from tabletop.robin_hood.rules.position import Position
from tabletop.robin_hood.rules.schema.board_look import LaidMark
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.rules.schema.map import Face
from tabletop.robin_hood.rules.schema.shipped_pictures import names_in
from tabletop.ui import pictures

COLOURS = {Name.ROBIN: "#58b83c", Name.MARIAN: "#f0bc2c", Name.JOHN: "#3c78dc", Name.WILL: "#2cc0b8"}
GUY = "#7a44a8"
SHERIFF = "#c0302a"
GREY_FIGURE = "#9a9ca0"
INK = "#1a1208"
CREAM = "#fff6d8"
GOLD = "#ffd95a"
SAFE = "#b8f4cc"
WARY = "#ffe08a"
DANGER = "#ff9a80"
BLOCKED = "#ff3c28"


def has_sprite(name: str) -> bool:
    return name in names_in("sprites")


def sprite(name: str, otherwise: str = "") -> str:
    """A level may name a picture that we do not ship, so those have a stand-in."""
    return f"robin-hood/sprites/{otherwise if otherwise and not has_sprite(name) else name}.webp"


def load_sprites(position: Position) -> None:
    """Decode what a table's first frame shows, in any thread."""
    names = [f"tile-{face.picture}" for face in position.faces.values()]
    names += [mark.picture for mark in position.marks]
    names += [f"disc-{disc}" for disc in position.discs] + [f"stand-{name}" for name in Name]
    names += ["seal-empty", "cube-white", "cube-violet"]
    for name in [*names, "bag", "mill-wheel", "vine", "initial", "minstrel", "hourglass", "question", "lead"]:
        if has_sprite(name):
            pictures.read_ahead(sprite(name))


def start_reading_sprites() -> None:
    """So that none holds up the frame that first shows it. Tiles, marks and quest items are mostly unseen, and wait."""
    for stem in sorted(names_in("sprites")):
        kind, _dash, name = stem.partition("-")
        if kind not in ("tile", "mark", "item", "autumn", "winter") or (kind == "item" and name in ITEMS):
            pictures.start_reading(sprite(stem))


def start_reading_face(face: Face) -> None:
    if has_sprite(name := f"tile-{face.picture}"):
        pictures.start_reading(sprite(name))


def start_reading_marks(marks: Iterable[LaidMark]) -> None:
    for name in filter(has_sprite, (mark.picture for mark in marks)):
        pictures.start_reading(sprite(name))


def seal_sprite(seal: str) -> str:
    return sprite(f"seal-{seal or 'empty'}", "seal-lion-1")
