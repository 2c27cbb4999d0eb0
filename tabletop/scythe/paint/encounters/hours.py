"""The light of each hour and weather."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hour:
    sky: tuple[str, ...]  # colours from the zenith down to the horizon
    sun: str
    cloud: str
    cloud_shade: str
    haze: str
    light: str  # multiplies everything that does not shine by itself
    dark: bool = False


NOON = Hour(("#46708e", "#86aab8", "#e2dcc0"), "#fff0c8", "#fff6e0", "#8c9cac", "#b4c2bc", "#fff8e8")
GOLD = Hour(("#587884", "#b4b494", "#f8d490"), "#ffdc90", "#ffe8b4", "#94847c", "#d8bc88", "#ffe4b8")
DAWN = Hour(("#5c6c90", "#bca0a4", "#fcd4a4"), "#ffd4a0", "#ffd8b8", "#887c98", "#ccb0a8", "#f0d4c8")
SUNSET = Hour(("#343c5c", "#a06460", "#fcac58"), "#ffb060", "#ffac70", "#54405c", "#b87860", "#d09c84")
DUSK = Hour(("#1c2848", "#4c5480", "#e09470"), "#f8a070", "#c8848c", "#303454", "#6c6080", "#9088ac", True)
NIGHT = Hour(("#0a1428", "#1c3450", "#48687c"), "#90b4d0", "#7c98b0", "#142238", "#34506a", "#647ca4", True)
POLAR = Hour(("#060e20", "#0e2438", "#285058"), "#58b8a0", "#386870", "#0c1c2c", "#244854", "#5884a0", True)
MIST = Hour(("#8c9c94", "#c4c8ac", "#ece4bc"), "#fff0c0", "#f4ecd0", "#a4aca0", "#ccd0b0", "#f0ecd0")
MURK = Hour(("#101e24", "#2c4848", "#7c9480"), "#a8bc98", "#7c9484", "#1c3034", "#506c64", "#789490", True)
FROST = Hour(("#64788c", "#a8b4bc", "#ecdcc8"), "#ffe8c8", "#f0e8e0", "#808ca0", "#bcc4cc", "#ececf4")
RAIN = Hour(("#303c48", "#647478", "#c4c4ac"), "#e8e0b8", "#b0b8b0", "#38444e", "#889898", "#b8c4c4")
STORM = Hour(("#141428", "#343454", "#88849c"), "#b8b0e8", "#9490bc", "#181a2c", "#545470", "#8888b0", True)
