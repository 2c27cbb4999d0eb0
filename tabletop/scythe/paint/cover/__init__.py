"""The launcher's picture: machines cross the harvest in the morning haze."""

from tabletop.core.folders import ART

COVER = ART / "scythe" / "cover.jpg"
