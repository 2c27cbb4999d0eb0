"""The colours of the pieces."""

from dataclasses import dataclass

INK = "#1c1814"
CREAM = "#f2e8cc"
TAN = "#c4b48c"
GOLD = "#ecc04c"
BRASS = "#c8a458"
IRON = "#3c4044"
STEEL = "#b8c4cc"
PAPER = "#e0d4b4"
WAX = "#a83428"
WATER = "#4c94b8"
GRASS = "#7ca050"


@dataclass(frozen=True)
class Livery:
    """A faction's paints: `light` and `dark` are tones of its `colour`, and `device` stands out against all three."""

    colour: str
    light: str
    dark: str
    device: str
    rim: str


LIVERIES = {
    "nordic": Livery("#3274d0", "#78b0f0", "#1f4a98", "#fff6dc", "#fbf3dc"),
    "rusviet": Livery("#d4342a", "#f47c60", "#92201e", "#fff0c4", "#fbf3dc"),
    "crimea": Livery("#f4bc1c", "#ffe278", "#c48410", "#38220c", "#241a10"),
    "saxony": Livery("#3c3e46", "#747884", "#24252c", "#f4dc9c", "#fbf3dc"),
    "polania": Livery("#f0eee8", "#ffffff", "#b4b8c0", "#b82828", "#201e22"),
}
