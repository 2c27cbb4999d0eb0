"""The sky and the light at each time of day."""

from dataclasses import dataclass

from tabletop.paint.shapes import Point

Light = tuple[float, float, float]
"""What red, green and blue are multiplied by."""


@dataclass(frozen=True)
class Hour:
    sky: tuple[str, ...]
    """From the top of the picture to the horizon."""
    haze: str
    glow: str
    """Of the sun or the moon."""
    clouds: tuple[str, str]
    """In shade and in light."""
    ambient: Light
    key: Light
    """Added on whatever faces the sun."""
    sun: Point
    shadows: float
    is_dark: bool = False
    """Windows are lit."""


# fmt: off
DAWN = Hour(("#5470a8", "#b4a4c0", "#f8c0a8", "#ffe4b0"), "#d4bcc0", "#ffe8b8", ("#9c88ac", "#ffd8b8"),
            (0.9, 0.82, 0.84), (0.5, 0.3, 0.1), (220, 340), 0.4)
MORNING = Hour(("#5c9cd0", "#a4cce0", "#e8ecd4", "#fff0c4"), "#cce0d0", "#fff4c8", ("#b4bcd4", "#fffae8"),
               (1.0, 0.97, 0.88), (0.34, 0.26, 0.08), (200, 130), 0.5)
DAY = Hour(("#3c84cc", "#74b4e4", "#b4dcec", "#ecf2dc"), "#b8d4dc", "#fffae0", ("#a8b8d8", "#fffdf4"),
           (1.0, 0.98, 0.92), (0.26, 0.2, 0.08), (100, -120), 0.52)
GOLDEN = Hour(("#5890b8", "#a8c4c4", "#f4dca4", "#ffd888"), "#e4d0a0", "#fff0b0", ("#c0a4a0", "#fff0c4"),
              (1.03, 0.92, 0.74), (0.46, 0.3, 0.06), (190, 210), 0.52)
SUNSET = Hour(("#3c4480", "#a0648c", "#f08c5c", "#ffd070"), "#c88478", "#ffd888", ("#70486c", "#ffac70"),
              (0.84, 0.66, 0.62), (0.75, 0.36, 0.06), (260, 350), 0.48, True)
DUSK = Hour(("#202c5c", "#54508c", "#b87488", "#f4ac78"), "#7c6890", "#ffc088", ("#484070", "#e8947c"),
            (0.6, 0.54, 0.68), (0.46, 0.24, 0.08), (240, 430), 0.3, True)
NIGHT = Hour(("#0a1230", "#14285c", "#28487c", "#4c70a0"), "#2c4878", "#c4d8f8", ("#1c2c54", "#7890bc"),
             (0.3, 0.39, 0.62), (0.2, 0.28, 0.4), (230, 130), 0.4, True)
GREY = Hour(("#5c6880", "#8890a4", "#b8b8bc", "#e8d8c0"), "#a8b0b8", "#f4e4c8", ("#687088", "#c8c8cc"),
            (0.76, 0.77, 0.82), (0.2, 0.17, 0.12), (240, 360), 0.22)
BLAZE = Hour(("#40405c", "#8c6470", "#e08c64", "#f8c080"), "#c09088", "#ffb060", ("#504050", "#d8886c"),
             (0.86, 0.74, 0.76), (0.6, 0.26, 0.02), (700, 340), 0.35)
# fmt: on
