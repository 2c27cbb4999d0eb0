"""The Adventure page: what the lobby says of it, the set-up, and the lists that the story draws on."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import STORY, Address
from tabletop.robin_hood.editing.renaming import rename_id
from tabletop.robin_hood.editing.schema_keys import Table, keys_of
from tabletop.robin_hood.editing.valid_ids import Kind, Known, known_entry, valid_ids
from tabletop.robin_hood.rules.schema.adventure import Adventure, Memory, SetUp, TileNote
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Lead, QuestItem, Tally
from tabletop.robin_hood.workshop.forms.fields import complaints, guarded, is_garbled
from tabletop.robin_hood.workshop.forms.form import field, form, show, strays
from tabletop.robin_hood.workshop.forms.id_dialogs import AskId, NewEntry
from tabletop.robin_hood.workshop.forms.id_options import chip, offer_ids, picture_of
from tabletop.robin_hood.workshop.forms.option_list import Option, OptionList
from tabletop.robin_hood.workshop.forms.parts import HELP, Complaint, clipped, small_button
from tabletop.robin_hood.workshop.forms.slot import Slot, editing
from tabletop.robin_hood.workshop.forms.uses import offer_uses
from tabletop.robin_hood.workshop.page import Bench, Page
from tabletop.ui.brush import TOP
from tabletop.ui.theme import HEADING, ITALIC, STRONG
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Heading, Label
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Part, Row
from tabletop.ui.widgets.panels import Panel, Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_LISTS: dict[str, tuple[Kind, Table]] = {
    "items": ("item", QuestItem),
    "leads": ("lead", Lead),
    "tallies": ("tally", Tally),
    "marks": ("mark", BoardMark),
    "tiles": ("tile", TileNote),
    "memories": ("memory", Memory),
}
_ABOUT = ("title", "author", "blurb", "season", "opening", "bad_ending")
_VARIANT = ("variant_2", "crest_turned")
SECTIONS = ("about", "set_up", "variant_2", *_LISTS)


def _section_of(key: object) -> str:
    return "variant_2" if key in _VARIANT else str(key) if key in SECTIONS else "about"


class AdventurePage(Page):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.section = "about"
        self._chosen: dict[str, str | int] = {}
        """The open entry of each list, by its index or key."""
        self._to_show: Address | None = None

    def go_to(self, address: Address) -> None:
        self.section = _section_of(address.keys[0] if address.keys else None)
        if self.section in _LISTS and address.keys[1:]:
            self._chosen[self.section] = address.keys[1]
            self._to_show = Address(address.role, address.keys[:2])
        show(self.bench, address)

    def build(self) -> Widget:
        entries = self._entries(self.section) if self.section in _LISTS else []
        chosen = self._chosen_of(entries)
        body = Anchored(Box(Pad(self._body(chosen), 6), 1000), TOP)
        scroll = Scroll(body, key=("adventure", self.section, chosen and chosen.address), weight=1)
        if self.bench.screen.cramped:
            return Panel(Column([self._folded_lists(entries, chosen), scroll]), paper=True, padding=(30, 18))
        sheet = Panel(Column([Heading(self._title(self.section), HEADING), scroll]), paper=True, padding=(40, 22))
        sections = Scroll(Pad(Column([self._section_button(name) for name in SECTIONS], 8), 4), key="sections")
        listed = self._list(entries, chosen) if self.section in _LISTS else None
        beside = [Box(Panel(sections, padding=(18, 26)), 290, growth=0.6), listed, Box(sheet, weight=1)]
        return Row(beside, 8, None)

    # The sections

    def _slot(self, key: str) -> Slot:
        return Slot(self.bench, STORY, keys_of(Adventure)[key])

    def _title(self, section: str) -> str:
        return _("About it") if section == "about" else self._slot(section).words.label

    def _counted_title(self, section: str) -> str:
        listed = self._slot(section).value if section in _LISTS else None
        count = len(listed) if isinstance(listed, list | dict) else 0
        return _("{title} ({count})").format(title=self._title(section), count=count) if count else self._title(section)

    def _section_button(self, section: str) -> Widget:
        keys = (problem.address.keys[:1] for problem in self.bench.problems if problem.address.role == "story")
        has_problems = any(key and key[0] != "passages" and _section_of(key[0]) == section for key in keys)
        return Button(
            self._counted_title(section),
            partial(self._turn_to, section),
            selected=section == self.section,
            mark="!" if has_problems else "",
            align=0,
            key=("section", section),
        )

    def _turn_to(self, section: str) -> None:
        self.section = section
        self.bench.screen.refresh()

    def _body(self, chosen: Known | None) -> Widget:
        bench = self.bench
        if self.section == "about":
            own = [key for key in keys_of(Adventure) if key != "passages" and _section_of(key) == "about"]
            notes = strays(bench, STORY, Adventure) + complaints(
                bench, STORY, [STORY / key for key in keys_of(Adventure)]
            )
            return Column(
                [*notes, form(bench, STORY, Adventure, _ABOUT, more=[key for key in own if key not in _ABOUT])]
            )
        if self.section == "set_up":
            return guarded(lambda slot: form(bench, slot.address, SetUp), self._slot("set_up"))
        if self.section == "variant_2":
            return form(bench, STORY, Adventure, _VARIANT)
        slot = self._slot(self.section)
        if is_garbled(slot):
            return field(bench, STORY, Adventure, self.section)
        others = complaints(
            bench, slot.address, [entry.address for entry in self._entries(self.section) if entry.address]
        )
        if not (chosen and chosen.address):
            return Column([Label(slot.words.help), *others, small_button(self._new_words(), self._add)], 16)
        kind, table = _LISTS[self.section]
        buttons = [
            small_button(_("Where it is used…"), partial(offer_uses, bench, kind, chosen.id), "uses"),
            small_button(_("Rename…"), partial(self._rename_memory, chosen.id)) if kind == "memory" else None,
            small_button(_("Delete"), partial(self._delete, chosen), "delete"),
        ]
        return Column([Label(slot.words.help, ITALIC), *others, form(bench, chosen.address, table), Flow(buttons)], 16)

    # The lists

    def _entries(self, section: str) -> list[Known]:
        slot, kind = self._slot(section), _LISTS[section][0]
        if is_garbled(slot):
            return []
        if isinstance(slot.value, dict):
            known = valid_ids(self.bench.draft, kind)
            found = (known.get(id, Known(kind, id)) for id in slot.value)
            return [Known(kind, one.id, one.name, one.picture, slot.address / one.id) for one in found]
        return [known_entry(kind, slot.address / index, entry) for index, entry in enumerate(slot.value)]

    def _chosen_of(self, entries: Sequence[Known]) -> Known | None:
        """After a deletion or an undo, it is the nearest that is left."""
        wanted = self._chosen.get(self.section, 0)
        if isinstance(wanted, int):
            return entries[min(wanted, len(entries) - 1)] if entries else None
        return next((entry for entry in entries if entry.id == wanted), entries[0] if entries else None)

    def _choose(self, address: Address | None) -> None:
        if address:
            self._chosen[self.section] = address.keys[1]
        self.bench.screen.refresh()

    def _list(self, entries: Sequence[Known], chosen: Known | None) -> Widget:
        rows = Scroll(
            Pad(Column([self._row(entry, entry is chosen) for entry in entries], 4), 4),
            key=("list", self.section),
            weight=1,
        )
        add = Button(self._new_words(), self._add, primary=True, key="new")
        return Box(Panel(Column([add, rows]), padding=(18, 26)), 420, growth=0.3)

    def _row(self, entry: Known, is_chosen: bool) -> Widget:
        problems = self.bench.problems
        has_problems = entry.address and any(problem.address.lies_in(entry.address) for problem in problems)

        def build() -> Widget:
            words = [Label(clipped(entry.name or entry.id, 70)), Label(entry.id, HELP) if entry.name else None]
            sign = Complaint("!") if has_problems else None
            row = Row([picture_of(self.bench, entry, 44), Column(words, 0, weight=1), sign])
            plate = Plate(row, self.bench.screen.palette.metal if is_chosen else None)
            return Clickable(plate, partial(self._choose, entry.address), key=("entry", entry.address))

        # A long list is not measured again at each letter typed. A picture's file may change unseen.
        return build() if entry.picture else Part(build, (entry, is_chosen, has_problems), key=("row", entry.address))

    def _folded_lists(self, entries: Sequence[Known], chosen: Known | None) -> Widget:
        """With large text, the sections and the entries are each one button that opens a list."""
        window = self.bench.screen.window

        def sections() -> list[Option]:
            return [Option(section, self._counted_title(section)) for section in SECTIONS]

        def offer_sections() -> None:
            window.open(OptionList(self.bench, lambda: _("Adventure"), sections, self._turn_to, self.section))

        def offer_entries() -> None:
            options = [Option(entry.address, entry.name or entry.id, entry.id) for entry in entries]
            window.open(
                OptionList(
                    self.bench,
                    partial(self._title, self.section),
                    lambda: options,
                    self._choose,
                    chosen and chosen.address,
                )
            )

        return Flow(
            [
                chip([Label(self._title(self.section), STRONG)], offer_sections, None, "section"),
                chip([Label(clipped(chosen.name or chosen.id, 30))], offer_entries, None, "entry") if chosen else None,
                small_button(self._new_words(), self._add, "new") if chosen else None,
            ]
        )

    def _new_words(self) -> str:
        return {
            "items": _("New item…"),
            "leads": _("New lead…"),
            "tallies": _("New tally…"),
            "marks": _("New mark…"),
            "tiles": _("New tile note…"),
            "memories": _("New memory…"),
        }[self.section]

    def _add(self) -> None:
        slot, kind = self._slot(self.section), _LISTS[self.section][0]

        def add_note(tile: str) -> None:
            with editing(self.bench):
                self.bench.draft.set(slot.address / tile, {})
            self.go_to(slot.address / tile / "name")

        def open_it(id: str) -> None:
            self.go_to(valid_ids(self.bench.draft, kind)[id].address or slot.address)

        if is_garbled(slot):
            show(self.bench, slot.address)
        elif kind == "tile":
            offer_ids(slot, [kind], add_note, without=slot.value)
        else:
            slot.open(NewEntry(self.bench, kind, open_it))

    def _rename_memory(self, old: str) -> None:
        draft, slot = self.bench.draft, self._slot("memories")

        def rename(new: str) -> None:
            with editing(self.bench):
                rename_id(draft, "flag", old, new)
                rename_id(draft, "memory", old, new)
                slot.write({new if id == old else id: memory for id, memory in slot.value.items()})
                self._choose(slot.address / new)

        slot.open(AskId(lambda: _("Rename"), old, valid_ids(draft, "flag"), rename))

    def _delete(self, entry: Known) -> None:
        assert entry.address
        slot, at = self._slot(self.section), entry.address.keys[1]
        if isinstance(at, int):
            slot.drop(at)
        else:
            slot.write({id: value for id, value in slot.value.items() if id != at})
        words = _("“{name}” is deleted. Undo brings it back.")
        self.bench.screen.window.toast(words.format(name=clipped(entry.name or entry.id, 40)))

    def tick(self, seconds: float) -> bool:
        screen = self.bench.screen
        if self._to_show and not screen.stale:
            if row := screen.find(("entry", self._to_show)):
                screen.bring_into_sight(row)
            self._to_show = None
        return False
