"""The two sides of a combat. It takes the mat's place, so the map stays in sight."""

from collections.abc import Callable, Collection, Mapping

from tabletop.core.i18n import _, ngettext, pgettext
from tabletop.scythe.decisions import glossary
from tabletop.scythe.decisions.attack_preview import highest_bid
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import MechAbility
from tabletop.scythe.rules.events import Fought
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets
from tabletop.scythe.view.panels import player_mat
from tabletop.scythe.view.panels.cost_icons import counted
from tabletop.ui.theme import HEADING, ITALIC, SMALL, STRONG, Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import FittedLabel, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Row, Wrapper
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

TOTAL = Style(52, "SemiBold", "gilt", leading=1.1)
_NAME, _ROLE = Style(28, tone="gilt", leading=1.1), Style(20, "Italic", "soft", leading=1.1)
_HIGHEST = Style(18, "SemiBold", leading=1.1)


def panel(
    view: PlayerView,
    who: Callable[[int], str],
    fought: Fought | None,
    entries: Mapping[int, Widget],
    roomy: Collection[int],
    shows_highest: bool,
) -> Widget:
    """`entries` show, by seat, how each person makes their bid. The sides of the `roomy` seats are wider."""
    position = view.position
    assert position.combat
    sides = []
    for index, seat in enumerate((position.active, position.combat.defender)):
        if fought:
            bid = _revealed(fought.bids[index], seat == fought.winner)
        elif seat in entries:
            bid = entries[seat]
        else:
            bid = waiting(_("Committed") if seat in position.combat.committed else _("Yet to commit"))
        forces = _forces(view, seat, who(seat), shows_highest)
        body = Row([forces, Wrapper(Scroll(Anchored(bid), least=150), weight=1)], 18, None)
        sides.append(Panel(body, padding=(22, 12), weight=1.5 if seat in roomy else 1))
    return Box(Row(sides, 6, None), height=player_mat.HEIGHT, growth=0)


def waiting(words: str, bid_first: Callable[[], object] | None = None) -> Widget:
    beside = Column(
        [Label(words, ITALIC), Button(pgettext("button in a combat", "Bid first"), bid_first) if bid_first else None], 8
    )
    return Anchored(Row([Picture(assets.sprite("dial"), 90, 0), beside], 14))


def acting_abilities(position: Position, seat: int) -> list[MechAbility]:
    """Those of the seat's abilities that apply on its side of this combat, on this hex and with these units."""
    assert position.combat
    player, at, board = position.players[seat], position.combat.at, position.level.map
    attacks = seat == position.active
    applies: dict[MechAbility, bool] = {
        "artillery": True,
        "peoples-army": player.workers_at(at) > 0,
        "scout": True,
        "disarm": at in board.tunnels or at == player.site_of("mine"),
        "camaraderie": attacks and position.players[position.combat.defender].workers_at(at) > 0,
        "seaworthy": bool(combat.refuges(position, seat)),
        "sword": attacks,
        "shield": not attacks,
        "suiton": at in board.lakes,
        "ronin": player.units.count(at) == 1,
    }
    return [ability for ability, acts in applies.items() if acts and ability in player.abilities]


def _forces(view: PlayerView, seat: int, name: str, shows_highest: bool) -> Widget:
    position = view.position
    assert position.combat
    player = position.players[seat]
    role = _("Attacks, and wins a tie") if seat == position.active else _("Defends")
    abilities = [
        Picture(
            assets.sprite(f"ability-{one}"),
            28,
            tooltip=_("{ability}: {effect}").format(
                ability=names.ABILITIES[one], effect=glossary.ability(position, player.faction, one)
            ),
        )
        for one in acting_abilities(position, seat)
    ]
    numbers = [
        counted(assets.icon(track), getattr(player, track), glossary.THINGS[track]) for track in ("power", "cards")
    ]
    parts = [
        Row([Picture(assets.of(player.faction, "emblem"), 44, 0), FittedLabel(name, _NAME)], 8),
        FittedLabel(role, _ROLE),
        Flow([*numbers, *abilities], 12),
        _limits(view, seat) if shows_highest else None,
    ]
    return Box(Anchored(Column(parts, 3), (0, 0.5)), 240, growth=0.7)


def _limits(view: PlayerView, seat: int) -> Widget:
    position = view.position
    assert position.combat
    cards = min(position.players[seat].cards, combat.card_limit(position, seat, position.combat.at))
    if position.tasks[0].kind != "bid":  # an ability may yet change the power or the cards
        limit = combat.card_limit(position, seat, position.combat.at)
        return Label(_("May add {cards}").format(cards=names.amount(limit, "cards")), SMALL)
    words = ngettext("At most {total}, with {n} card", "At most {total}, with {n} cards", cards)
    words = words if cards else _("At most {total}")
    tooltip = _("The highest possible bid: the whole dial, and the best cards that this side may hold.")
    return FittedLabel(words.format(total=highest_bid(view, seat), n=cards), _HIGHEST, assets.GOLD, tooltip=tooltip)


def _revealed(bid: Bid, won: bool) -> Widget:
    cards = [Picture(assets.numbered("combat-card", card), 96, 0) for card in bid.cards]
    total = Column(
        [
            Label(str(bid.total()), TOTAL, align=0.5),
            Label(
                pgettext("a side in a combat", "Wins") if won else pgettext("a side in a combat", "Retreats"),
                STRONG,
                assets.GOOD if won else assets.ALARM,
            ),
        ],
        0,
    )
    return Flow([Picture(assets.numbered("dial", bid.power), 110, 0), *cards, Label("=", HEADING), total], 10, 0.5)
