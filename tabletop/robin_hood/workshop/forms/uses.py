"""The list of the places that use an id."""

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.schema_keys import Key, file_table, values_in
from tabletop.robin_hood.editing.valid_ids import Kind, kind_of_entry, known_entry, references
from tabletop.robin_hood.workshop.forms.option_list import Option, OptionList
from tabletop.robin_hood.workshop.forms.words.key_words import words_for
from tabletop.robin_hood.workshop.page import Bench


def offer_uses(bench: Bench, kind: Kind, id: str) -> None:
    """A click on one goes there."""
    draft, kinds = bench.draft, (kind, "flag") if kind == "memory" else (kind,)
    places = [used.address for used in references(draft) if used.kind in kinds and used.id == id]
    if not places:
        bench.screen.window.toast(_("Nothing uses it yet."))
        return
    keys: dict[Address, Key] = {
        address: key
        for file in {Address(place.role) for place in places}
        for address, key, _value in values_in(file, file_table(file), draft.get(file))
    }

    def option(place: Address) -> Option:
        around = [Address(place.role, place.keys[:count]) for count in range(1, len(place.keys) + 1)]
        labels = [words_for(keys[address]).label for address in around if address in keys]
        name = labels[0]
        if (entry_kind := kind_of_entry(place)) and isinstance(data := draft.get(around[1]), dict):
            entry = known_entry(entry_kind, around[1], data)
            name = entry.name or entry.id
        return Option(place, name, " › ".join(labels))

    def options() -> list[Option]:
        return [option(place) for place in dict.fromkeys(places)]

    bench.screen.window.open(OptionList(bench, lambda: _("Where it is used"), options, bench.go_to))
