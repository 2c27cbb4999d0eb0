"""The three item parchments. The upper one holds the adventure's quest items."""

from dataclasses import dataclass

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.schema.book import QuestItem


@dataclass(frozen=True)
class Item:
    name: str
    use: str
    for_sale: bool = False
    """On the lower parchment; the rest is loot, on the middle one."""
    extra_cubes: int = 0


ITEMS = {
    "bow": Item(_("Bow"), _("Attack a guard from a distance, even from the shadows."), for_sale=True),
    "sword": Item(_("Sword"), _("Draw one more cube in a fight."), for_sale=True, extra_cubes=1),
    "cloak": Item(_("Hat and cloak"), _("Guy of Gisbourne ignores you. Guards do not."), for_sale=True),
    "provisions": Item(_("Provisions"), _("Eat them to save strength although you ran."), for_sale=True),
    "rope": Item(_("Rope"), _("Climb a wall at a marked crossing."), for_sale=True),
    "axe": Item(_("Axe"), _("Draw two more cubes in a fight."), extra_cubes=2),
    "fur": Item(_("Fur"), _("Something to swap at a merchant's.")),
    "horn": Item(_("Horn"), _("Blow it once, and a friend moves with one short figure.")),
    "gold": Item(_("Gold"), _("Give it to a villager to raise hope, or swap it.")),
}
STOCK = tuple(item for item, about in ITEMS.items() if about.for_sale)
TUCK = QuestItem(
    "tuck", _("Friar Tuck"), "tuck", _("His escort draws one more cube. The Sheriff hunts him."), extra_cubes=1
)
"""He travels and is handed over as a quest item is, but does not count towards the item limit."""
