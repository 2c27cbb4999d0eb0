"""Where an address lies, in the words that the workshop's pages use."""

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.draft import Draft


def place_name(draft: Draft, address: Address) -> str:
    entry = Address(address.role, address.keys[:2])
    name = draft.get(entry / "id") if len(entry.keys) == 2 else None
    if isinstance(name, str) and (words := _entry_names().get(address.keys[0])):
        return words.format(id=name)
    return _("The adventure") if address.role == "story" else _("The map")


def _entry_names() -> dict[str | int, str]:
    return {
        "passages": _('Passage "{id}"'),
        "leads": _('Lead "{id}"'),
        "items": _('Item "{id}"'),
        "tallies": _('Tally "{id}"'),
        "marks": _('Mark "{id}"'),
        "tiles": _('Tile "{id}"'),
        "clearings": _('Clearing "{id}"'),
        "platforms": _('Platform "{id}"'),
        "crossings": _('Rope crossing "{id}"'),
        "spots": _('Spot "{id}"'),
        "seals": _('Seal "{id}"'),
    }
