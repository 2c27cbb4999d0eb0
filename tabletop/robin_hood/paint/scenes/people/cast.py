"""Who can stand in a scene: everybody with a portrait, and some in other clothes."""

from dataclasses import replace

from tabletop.robin_hood.paint.portraits.cast import CAST
from tabletop.robin_hood.paint.portraits.wardrobe import clothes, creatures, hair, hats, hoods

_PIP = replace(
    CAST["goose_girl"], over=tuple(worn for worn in CAST["goose_girl"].over if worn[0] is not creatures.goose)
)
PEOPLE = CAST | {
    "goose_girl": _PIP,
    "pip_in_blankets": replace(
        _PIP, tunic="#6c88b0", over=((clothes.checks, "#e8dcc0"), (clothes.shawl, "#c8903c")), build=1.05
    ),
    "shepherd": replace(CAST["shepherd"], over=CAST["shepherd"].over[:1]),
    "shepherds_boy": replace(CAST["wilkin"], tunic="#5c8cb0", over=((clothes.capelet, "#e8dcc0"),)),
    "robin_bareheaded": replace(CAST["robin"], hair=hair.tousled, headgear=()),
    "sheriff_in_nightshirt": replace(
        CAST["sheriff"],
        tunic="#f0e6cc",
        over=((clothes.laced_neck, "#c8b890"),),
        headgear=((hats.floppy_cap, "#6c88b0"),),
        gloves=None,
    ),
    "cloaked": replace(
        CAST["beggar"],
        tunic="#70645c",
        over=((clothes.cloak, "#70645c"),),
        headgear=((hoods.hood, "#70645c"),),
        build=0.95,
    ),
    "girl": replace(
        _PIP,
        over=((clothes.bodice, "#c85060"),),
        hair=hair.two_plaits,
        hair_colour="#5c3c28",
        headgear=(),
        stature=0.62,
    ),
}

SASHES = {"bride": "#b4ccec", "sheriff_in_nightshirt": "#f0e6cc", "pip_in_blankets": "#6c88b0"}
"""The colour of what is worn in place of a leather belt."""
GOWNED = frozenset(
    {"marian", "bride", "widow", "alewife", "washerwoman", "goose_girl", "pip_in_blankets", "girl", "cook", "agnes"}
    | {"herbwife", "orchard_wife", "ferrywoman", "jarl", "tuck", "abbot", "novice", "cellarer", "old_monk", "priest"}
    | {"sheriff", "sheriff_in_nightshirt", "stranger", "cloaked"}
)
"""Their clothes reach the ankle."""
