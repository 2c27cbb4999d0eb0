"""The three item parchments. The upper one holds the adventure's quest items."""

from dataclasses import dataclass

from tabletop.core.i18n import N_, _
from tabletop.robin_hood.rules.schema.book import QuestItem


@dataclass(frozen=True)
class Item:
    original_name: str
    original_use: str
    for_sale: bool = False
    """On the lower parchment; the rest is loot, on the middle one."""
    extra_cubes: int = 0

    @property
    def name(self) -> str:
        return _(self.original_name)

    @property
    def use(self) -> str:
        return _(self.original_use)


ITEMS = {
    "bow": Item(N_("Bow"), N_("Attack a guard from a distance, even from the shadows."), for_sale=True),
    "sword": Item(N_("Sword"), N_("Draw one more cube in a fight."), for_sale=True, extra_cubes=1),
    "cloak": Item(N_("Hat and cloak"), N_("Guy of Gisbourne ignores you. Guards do not."), for_sale=True),
    "provisions": Item(N_("Provisions"), N_("Eat them to save strength although you ran."), for_sale=True),
    "rope": Item(N_("Rope"), N_("Climb a wall at a marked crossing."), for_sale=True),
    "axe": Item(N_("Axe"), N_("Draw two more cubes in a fight."), extra_cubes=2),
    "fur": Item(N_("Fur"), N_("Something to swap at a merchant's.")),
    "horn": Item(N_("Horn"), N_("Blow it once, and a friend moves with one short figure.")),
    "gold": Item(N_("Gold"), N_("Give it to a villager to raise hope, or swap it.")),
}
STOCK = tuple(item for item, about in ITEMS.items() if about.for_sale)
TUCK = QuestItem(
    "tuck", N_("Friar Tuck"), "tuck", N_("His escort draws one more cube. The Sheriff hunts him."), extra_cubes=1
)
"""He travels and is handed over as a quest item is, but does not count towards the item limit."""
