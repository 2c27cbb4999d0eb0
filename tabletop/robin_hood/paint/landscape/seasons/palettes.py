"""Each season's colours."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tabletop.robin_hood.rules.schema.board_look import Season

Light = tuple[float, float, float]


@dataclass(frozen=True)
class Palette:
    grass: tuple[str, ...] = ("#4c7434", "#7c9a3c", "#adb04c", "#d8c268", "#e8d488")
    """From lush to dry."""
    blades: tuple[str, ...] = ("#3c6428", "#5c8430", "#c4cc60", "#ece490")
    petals: tuple[str, ...] = ("#fff8e0", "#fff8e0", "#ffe060", "#e05840")
    fern: str = "#84b450"
    reed: str = "#6f9038"
    mound: tuple[str, ...] = ("#4c7434", "#68903c", "#88a844", "#a8bc50", "#c8cc68")
    earth: tuple[str, ...] = ("#b08a52", "#d9b97a", "#eed7a0")
    verge: str = "#a89450"
    bank: tuple[str, str] = ("#9c8858", "#4a4830")
    shade: Light = (0.31, 0.49, 0.84)
    half_light: Light = (0.72, 0.7, 0.66)
    sun: Light = (1.07, 1.01, 0.92)
    shaded_earth: Light = (0.46, -0.08, -0.38)
    """Added to the shade on a road, which would otherwise read as a stream."""
    glimmer: Light = (1.4, 1, 0.4)
    foliage: Mapping[str, str] = field(default_factory=dict)
    """What becomes of each kind of summer leaves."""


PALETTES: dict[Season, Palette] = {
    "spring": Palette(
        grass=("#4c843c", "#78a848", "#a8c860", "#ccdc80", "#e4eca0"),
        blades=("#3c7830", "#5ca03c", "#c0e470", "#ecf8a8"),
        petals=("#ffffff", "#fff8f0", "#ffe030", "#fff090", "#ffc0d8"),
        fern="#98d860",
        reed="#78b040",
        mound=("#48843c", "#64a040", "#84bc4c", "#a4d05c", "#c4e078"),
        verge="#98a854",
        shade=(0.31, 0.44, 0.76),
        sun=(1.06, 1.01, 0.96),
        foliage={"green": "fresh", "dark": "green", "golden": "lime", "autumn": "blossom", "apple": "blossom"},
    ),
    "summer": Palette(),
    "autumn": Palette(
        grass=("#667038", "#929440", "#c0ac50", "#e0c068", "#ecd490"),
        blades=("#606028", "#848030", "#dcc060", "#f4e098"),
        petals=(),
        fern="#f09840",
        reed="#b09848",
        mound=("#606c34", "#80883c", "#a4a044", "#c4b450", "#dcc868"),
        earth=("#b48c60", "#dcc090", "#f0dcb0"),
        shade=(0.35, 0.43, 0.7),
        sun=(1.09, 1.01, 0.9),
        shaded_earth=(0.26, -0.1, -0.44),
        foliage={"green": "autumn", "dark": "russet", "golden": "yellow", "autumn": "scarlet", "apple": "golden"},
    ),
    "winter": Palette(
        grass=("#c4d0e4", "#dae2ee", "#eaeef4", "#f4f4f4", "#fafaf6"),
        blades=("#8c7448", "#a8905c", "#d0bc88", "#ffffff"),
        petals=(),
        reed="#b8a068",
        mound=("#b0c0dc", "#c8d4e8", "#dce4f0", "#ecf0f4", "#fafaf8"),
        earth=("#a09080", "#c4b8ac", "#e0dcd8"),
        verge="#d0ccc8",
        bank=("#c0cce0", "#50586c"),
        shade=(0.395, 0.465, 0.58),
        half_light=(0.68, 0.7, 0.8),
        sun=(1.055, 1.03, 0.99),
        shaded_earth=(0.16, -0.03, -0.14),
        glimmer=(0.42, 0.38, 0.25),
        foliage=dict.fromkeys(("green", "dark", "golden", "autumn", "apple"), "holly"),
    ),
}
