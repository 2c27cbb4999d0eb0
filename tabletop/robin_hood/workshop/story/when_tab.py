"""When a passage is read: what sets it off, its conditions, and its turn among those that compete with it."""

from collections.abc import Callable
from functools import partial

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import STORY, Address
from tabletop.robin_hood.editing.reading import adventure_of, board_of
from tabletop.robin_hood.editing.schema_keys import keys_of
from tabletop.robin_hood.editing.story import passages
from tabletop.robin_hood.editing.story.graph import Node
from tabletop.robin_hood.editing.story.passages import Trigger
from tabletop.robin_hood.rules.schema.book import Passage
from tabletop.robin_hood.rules.schema.map import Side
from tabletop.robin_hood.workshop.forms.fields import complaints, field_at
from tabletop.robin_hood.workshop.forms.form import field, form
from tabletop.robin_hood.workshop.forms.id_options import chip, find, offer_ids, shown_id
from tabletop.robin_hood.workshop.forms.option_list import Option, OptionList
from tabletop.robin_hood.workshop.forms.parts import HELP, Complaint, glyph_button, small_button
from tabletop.robin_hood.workshop.forms.slot import Slot, editing
from tabletop.robin_hood.workshop.forms.words.value_words import value_words
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.story.passage_words import section_of, title_of
from tabletop.ui.theme import BODY, SMALL, STRONG
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget


class WhenTab:
    def __init__(self, bench: Bench, node: Node, select: Callable[[Address], object]) -> None:
        self.bench, self.draft, self.node, self.select = bench, bench.draft, node, select
        self.trigger = passages.trigger_of(node.passage)

    def build(self) -> list[Widget | None]:
        address, adventure, passage = self.node.address, adventure_of(self.draft), self.node.passage
        variants = ["variant"] * (adventure.variant_2 is not None or passage.variant is not None)
        variants += ["plus"] * bool(adventure.crest_turned or passage.plus)
        once = ["once"] * (self.trigger not in (None, "unprompted") or passage.once)
        # A file may give several, and each must stay in sight.
        further = [key for key in passages.TRIGGERS if key != self.trigger and self.draft.get(address / key)]
        own_id = field(self.bench, address, Passage, "id")
        return [
            self._trigger(),
            None if self.trigger else own_id,  # it is led to by its id
            form(self.bench, address, Passage, [*further, "when", *once]),
            self._order(),
            *(field(self.bench, address, Passage, key) for key in variants),
            own_id if self.trigger else None,
        ]

    # What sets it off

    def _trigger(self) -> Widget:
        titles: dict[Trigger | None, str] = {
            "at": _("At a tile"),
            "beaten": _("On beating an enemy"),
            "unprompted": _("By itself"),
            "each": _("Every time that…"),
            None: _("Only when led to"),
        }
        buttons = [
            Button(title, partial(self._choose, one), selected=one == self.trigger, style=SMALL, key=("trigger", one))
            for one, title in titles.items()
        ]
        address = self.node.address / (self.trigger or "trigger")
        parts = [Flow(buttons, 6), Label(self._help(), HELP), self._chosen(), *complaints(self.bench, address)]
        return field_at(address, [Label(_("It is read"), STRONG), Column([*parts, *self._why_not_explored()], 8)])

    def _help(self) -> str:
        if self.trigger is None and self.node.is_opening:
            return _("It is the opening, so the adventure begins with it.")
        if self.trigger is None and self.node.key.id == adventure_of(self.draft).bad_ending:
            return _("It is the bad ending, which is read when the hourglasses or the outlaws run out.")
        return {
            "at": _("When an outlaw explores this tile:"),
            "beaten": _("When an outlaw overpowers the enemy on this tile:"),
            "unprompted": _("Once, as soon as its conditions hold."),
            "each": _("Whenever this happens and its conditions hold:"),
            None: _("When another passage or one of its choices names it under “Then read”."),
        }[self.trigger]

    def _chosen(self) -> Widget | None:
        passage = self.node.passage
        if self.trigger in ("at", "beaten"):
            content = shown_id(self.bench, ["tile"], self.node.tile)
        elif self.trigger == "each" and passage.each:
            content = [Label(value_words(keys_of(Passage)["each"])[passage.each])]
        else:
            return None
        return Flow([chip(content, partial(self._choose, self.trigger), None, "what sets it off")])

    def _why_not_explored(self) -> list[Widget]:
        """What the list of problems does not tell, since the adventure can be played all the same."""
        adventure, board, draft = adventure_of(self.draft), board_of(self.draft), self.draft
        known = find(draft, ["tile"], self.node.passage.at)
        if not (known and known.address and (tile := next((one for one in board.tiles if one.id == known.id), None))):
            return []
        sides = [side for side in Side if tile.face(side).question]
        if not sides:
            show = small_button(_("Show it on the map"), partial(self.bench.go_to, known.address))
            return [Complaint(_("This tile has no question mark, so nobody can explore it.")), show]
        effects = [do for one in adventure.passages for do in (one.do, *(choice.do for choice in one.choices))]
        revealed = {
            *(tile for variant in adventure.variants() for tile in adventure.set_up_for(variant).revealed),
            *(tile for do in effects for tile in (*do.reveal, *do.toggle, do.wagon_to)),
            *(tile for seal in board.seals for tile in seal.turns),
        }
        if tile.id in revealed or sides != [Side.BACK]:
            return []

        def reveal() -> None:
            with editing(self.bench):
                self.draft.append(STORY / "set_up" / "revealed", tile.id)

        note = Complaint(_("This tile lies hidden, and no passage reveals it."))
        return [note, small_button(_("Reveal it from the start"), reveal)]

    def _choose(self, trigger: Trigger | None) -> None:
        def write(value: str | bool) -> None:
            with editing(self.bench):
                self.select(passages.set_trigger(self.draft, self.node, trigger, value))

        if trigger is None or trigger == "unprompted":
            write(True)
            return
        slot = Slot(self.bench, self.node.address, keys_of(Passage)[trigger])

        def options() -> list[Option]:
            return [Option(value, name) for value, name in value_words(slot.key).items()]

        if trigger == "each":
            slot.open(OptionList(self.bench, slot.label, options, write, slot.value))
        else:
            offer_ids(slot, ["tile"], write, slot.value)

    # Its turn

    def _order(self) -> Widget | None:
        rivals = passages.rivals(self.draft, self.node)
        if len(rivals) < 2:
            return None
        if self.node.tile:
            title = _("The passages at this tile")
            help = _("Only the first that fits is read. So put those with conditions first, and one without last.")
        else:
            title = _("The passages with this id")
            help = _("Only the first that fits is read. If none fits, the last one is.")
        rows = [self._rival(rivals, number) for number in range(len(rivals))]
        return Column([Label(title, STRONG), Label(help, HELP), *rows], 4)

    def _rival(self, rivals: list[Node], number: int) -> Widget:
        rival = rivals[number]

        def move(by: int) -> None:
            with editing(self.bench):
                self.select(passages.move_to(self.draft, rival, rivals[number + by]))

        note: Widget
        if hider := passages.hidden_by(self.draft, rival):
            note = Complaint(_("Never read: “{title}” always fits first.").format(title=title_of(hider)))
        elif passages.always_fits(rival):
            note = Label(_("Always fits"), HELP)
        else:
            note = Label(_("If its conditions hold") if passages.has_conditions(rival) else _("The first time"), HELP)
        title = Label(title_of(rival), STRONG if rival is self.node else BODY)
        words = Row(
            [Label(str(number + 1), STRONG), Column([title, note], 0, weight=1), Label(section_of(rival), STRONG)],
            12,
            weight=1,
        )
        if rival is not self.node:
            return Clickable(Plate(words), partial(self.select, rival.address), key=("rival", number))
        up = glyph_button("up", _("Move up"), partial(move, -1), "earlier") if number else None
        down = glyph_button("down", _("Move down"), partial(move, 1), "later") if rivals[number + 1 :] else None
        return Plate(Row([words, up, down], 2), self.bench.screen.palette.metal)
