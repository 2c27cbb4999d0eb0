"""The auction, which takes the place of the table until its result has been read."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.game import Event
from tabletop.core.i18n import _, level_text, pgettext, run_on
from tabletop.scythe.decisions.auction import about_prices
from tabletop.scythe.rules import refusals
from tabletop.scythe.rules.actions import Action, Claim
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.events import Claimed, PairWon
from tabletop.scythe.rules.play import auction
from tabletop.scythe.rules.play.auction import Pair
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.auction import pair_card
from tabletop.scythe.view.auction.claim_draft import ClaimDraft
from tabletop.scythe.view.decisions.decision_input import DecisionInput
from tabletop.scythe.view.director import Director
from tabletop.table import standard_parts
from tabletop.ui.scene.scene import Scene
from tabletop.ui.theme import CAPITALS, ITALIC, SMALL, STRONG, TITLE
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import FittedLabel, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Part, Row, Wrapper
from tabletop.ui.widgets.panels import Panel, Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_CARD = 250
_MAIN = "auction button"
_SHARE_IN_A_REVIEW = 0.65
_MAP_BESIDE = 3
"""Up to so many pairs leave room for the map."""


class AuctionScreen:
    def __init__(self, director: Director, decision_input: DecisionInput, scene: Scene) -> None:
        self.director, self.decision_input, self.scene = director, decision_input, scene
        self.table, self.host = decision_input.table, decision_input.host
        self.draft = ClaimDraft()
        self._shows_map = False
        self._shows_result = False

    @property
    def is_on_show(self) -> bool:
        return self._shows_result or auction.is_open(self._position)

    @property
    def _position(self) -> Position:
        return self.director.shown.position

    @property
    def _bidder(self) -> int | None:
        """The person who may bid now."""
        targets = self.decision_input.targets
        return targets.seat if targets and targets.kind == "auction" else None

    # The game goes on

    def jump(self) -> None:
        self.draft, self._shows_result = ClaimDraft(), False

    def show(self, happened: Sequence[Event]) -> None:
        """Called once the director has queued the events."""
        self.draft = ClaimDraft()
        if self.director.people and any(isinstance(event, PairWon) for event in happened):
            self._shows_result, self._shows_map = True, False
            self.table.steps.wait_until(lambda: not self._shows_result)

    def suggest(self, actions: Sequence[Action]) -> None:
        for action in actions:
            if isinstance(action, Claim):
                self.draft = ClaimDraft(action.faction, action.price)

    # Input

    def on_key(self, key: str) -> bool:
        if key == "return" and self.table.focus is None and isinstance(main := self.table.find(_MAIN), Button):
            main.activate()
            return True
        if key == shortcuts.key("m"):
            self._turn_map()
            return True
        if self._bidder is None or not self.draft.press(key, auction.pairs(self._position)):
            return False
        self.table.focus_on(None)  # so that Enter bids
        if card := self.table.find(("pair", self.draft.faction)):
            self.table.bring_into_sight(card)
        self.table.refresh()
        return True

    def _turn_map(self) -> None:
        self._shows_map = not self._shows_map
        self.table.refresh()

    def _pick(self, pair: Pair) -> None:
        if self._bidder is not None and not pair.prices():
            self.table.toast(refusals.wrong_price(pair))
        elif self._bidder is not None:
            self.draft.pick(pair)
            self.table.refresh()

    def _step(self, pair: Pair | None, by: int) -> None:
        if pair:
            self.draft.step(pair, by)
            self.table.refresh()

    def _send(self) -> None:
        if (seat := self._bidder) is not None and self.draft.faction:
            self.decision_input.send(seat, [str(Claim(self.draft.faction, self.draft.price))])

    def _go_on(self) -> None:
        self._shows_result = False
        self.table.skip()
        self.table.refresh()

    # The screen

    def build(self) -> Widget:
        table, pairs = self.table, auction.pairs(self._position)
        has_room = len(pairs) <= _MAP_BESIDE and not table.cramped
        board = standard_parts.board(self.scene, self._tile(), fit_button=False)
        if has_room:
            middle: Widget = Row([Box(self._cards(pairs), len(pairs) * 390, growth=0), board], 10, None)
        else:
            middle = board if self._shows_map else self._cards(pairs)
        turn = Button(
            _("The pairs") if self._shows_map else pgettext("Scythe’s board", "The map"),
            self._turn_map,
            key="auction map",
        )
        extras = [None if has_room else turn]
        bar = standard_parts.title_bar(self.host, extras, subtitle=_("The auction"), named=not table.must_fold)
        parts = [None if table.must_fold else self._bidders(pairs), Wrapper(middle, weight=1), self._foot(pairs)]
        return Column([bar, Pad(Column(parts, 6), (10, 0, 10, 8), weight=1)], 0)

    def build_for_review(self) -> Widget:
        pairs = auction.pairs(self._position)
        bidders = None if self.table.must_fold else self._bidders(pairs)
        return Pad(Column([bidders, Wrapper(self._cards(pairs, _SHARE_IN_A_REVIEW), weight=1)], 6), (10, 8, 4, 8))

    def _name_of(self, seat: int) -> str:
        shown = self.host.seats[seat]
        is_unnamed_and_alone = seat == self.host.viewer and shown.name == shown.role
        return _("{name} (you)").format(name=shown.name) if is_unnamed_and_alone else shown.name

    def _cards(self, pairs: Sequence[Pair], share: float = 1) -> Widget:
        """With large text, all the bids come first and the details below, so that the bids are in sight."""
        position, cramped, width = self._position, self.table.cramped, share * self.table.room[0] / len(pairs)
        is_wide, is_split = width >= 360, cramped or width < _CARD + 12

        def card(pair: Pair) -> Widget:
            holder, is_picked = self._name_of(pair.seat) if pair.is_held else "", pair.faction == self.draft.faction

            def build() -> Widget:
                head = pair_card.head(position, pair, holder, 0 if cramped else 190 if is_wide else 160)
                face = Column([head, None if is_split else pair_card.details(position, pair, is_wide)], 6)
                pick = partial(self._pick, pair)
                return ChoiceCard(
                    face, pick, selected=is_picked, padding=(10 if is_wide else 6, 8), key=("pair", pair.faction)
                )

            return Part(build, (pair, holder, is_picked, is_wide, is_split, cramped), key=("pair card", pair.faction))

        def details() -> Widget:
            plates = [
                Panel(pair_card.details(position, pair, is_wide, True), curls=False, padding=12) for pair in pairs
            ]
            return CardGrid(plates, _CARD, len(pairs), 6, growth=0.8)

        grid = CardGrid([card(pair) for pair in pairs], _CARD, len(pairs), 6, growth=0.8, weight=0 if is_split else 1)
        below = Part(details, is_wide, key="pair details") if is_split else None
        return Scroll(Pad(Column([grid, below], 6), 4), key="pairs")

    def _tile(self) -> Widget:
        tile = self._position.level.tiles[self._position.tile]
        words = Label(_("Structure bonus: {title}").format(title=level_text(tile.title)), SMALL)
        line = Row([Picture(assets.sprite(f"bonus-{tile.id}"), 36, 0.3), words], 8)
        about = _("The structure bonus counts {what}.").format(what=level_text(tile.counts))
        return Panel(line, curls=False, padding=(14, 8), tooltip=about)

    def _bidders(self, pairs: Sequence[Pair]) -> Widget:
        position = self._position
        assert position.auction
        held = {pair.seat: pair.faction for pair in pairs if pair.is_held}

        def bidder(seat: int) -> Widget:
            is_next = auction.is_open(position) and seat == position.active
            emblem = assets.of(held[seat], "emblem") if seat in held else assets.sprite("auction")
            name = Box(FittedLabel(self._name_of(seat), STRONG), 130, growth=0.5)
            line = Row([Box(Anchored(Picture(emblem, 28)), 32, growth=0.5), name], 6)
            return Plate(line, assets.PALETTE.metal if is_next else None, (8, 3))

        about = _("Bidders take turns in this order. Whoever holds a pair is passed over.")
        title = Box(Anchored(Label(_("Bidders"), CAPITALS, tooltip=about)), height=34, growth=0.5)
        return Flow([title, *map(bidder, position.auction.bidders)], 8, 0.5)

    def _foot(self, pairs: Sequence[Pair]) -> Widget:
        """The controls stay where they are whoever is to bid."""
        is_folded = self.table.must_fold
        asking, news = self._words()
        words = Column([FittedLabel(asking, STRONG), None if is_folded else FittedLabel(news, ITALIC)], 0, weight=1)
        picked = next((pair for pair in pairs if pair.faction == self.draft.faction), None)
        why_not = self._why_no_price()

        def step(text: str, by: int) -> Widget:
            return Button(text, partial(self._step, picked, by), disabled=why_not, key=("price", by))

        price = Label("–" if why_not else str(self.draft.price), TITLE, align=0.5)
        controls = [
            standard_parts.undo_button(self.host),
            *(step("−5", -5), step("−1", -1)),
            Row([Picture(assets.icon("coins"), 34), Box(price, 50, growth=0.5)], 2),
            *(step("+1", 1), step("+5", 5)),
            Box(self._main_button(), 190, growth=0.8),
        ]
        line = Column([words, Anchored(Row(controls, 8))], 4) if self.table.cramped else Row([words, *controls], 8)
        return Panel(line, paper=True, curls=False, padding=(22, 10))

    def _why_no_price(self) -> str | None:
        if self._bidder is None:
            return _("The auction is over.") if self._shows_result else _("It is not your turn to bid.")
        return None if self.draft.faction else _("Pick a pair first.")

    def _main_button(self) -> Button:
        if self._shows_result and not auction.is_open(self._position):
            return Button(_("Go on"), self._go_on, primary=True, shortcut="space", key=_MAIN)
        why_not = self._why_no_price()
        return Button(
            pgettext("button in an auction", "Bid"),
            self._send,
            primary=True,
            shortcut="space",
            disabled=why_not,
            key=_MAIN,
        )

    def _words(self) -> tuple[str, str]:
        """Who must do what, and what has just happened."""
        position, name = self._position, self._name_of(self._position.active)
        if not auction.is_open(position):
            return _("Every pair has a holder, and the cards are dealt."), about_prices()
        if self._bidder is None:
            asking = _("To bid: {name}").format(name=name)
        elif faction := self.draft.faction:
            mat = next(player.mat for player in position.players if player.faction == faction)
            asking = _("{name}: set your price for {pair}.").format(name=name, pair=names.pair(faction, mat))
        else:
            asking = _("{name}: pick the pair that you bid for.").format(name=name)
        return asking, run_on([self._last_bid(), about_prices()])

    def _last_bid(self) -> str:
        bid = next((event for event in reversed(self.director.shown.history()) if isinstance(event, Claimed)), None)
        if bid is None:
            return ""
        words = _("{name} bid {price} for {faction}.")
        if bid.outbid is not None:
            words = _("{name} bid {price} for {faction}, outbidding {other}.")
        other = "" if bid.outbid is None else self._name_of(bid.outbid)
        return words.format(
            name=self._name_of(bid.seat), price=bid.price, faction=names.FACTIONS[bid.faction], other=other
        )
