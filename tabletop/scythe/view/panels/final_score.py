"""The end of the game: each source of coins is added in turn."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.i18n import N_, _, listed, ngettext, pgettext
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.word_table import WordTable
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import scoring
from tabletop.scythe.rules.queries.control import controlled
from tabletop.scythe.rules.queries.scoring import Score
from tabletop.scythe.view import assets
from tabletop.ui.theme import ITALIC, SMALL, STRONG, TITLE, Style
from tabletop.ui.widgets.labels import FittedLabel, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Part, Row
from tabletop.ui.widgets.panels import Panel, Plate, Veil
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_SOURCES = WordTable(
    lambda: {
        "coins": (pgettext("column of the score", "Coins"), "coins", glossary.THINGS["coins"]),
        "stars": (pgettext("column of the score", "Stars"), "star", glossary.THINGS["stars"]),
        "territories": (pgettext("column of the score", "Land"), "territory", glossary.THINGS["territories"]),
        "resources": (pgettext("column of the score", "Goods"), "resources", glossary.THINGS["pairs"]),
        "bonus": (pgettext("column of the score", "Bonus"), "build", _("The structure bonus tile.")),
        "factory": (
            pgettext("column of the score", "Factory"),
            "factory",
            _("The house rule’s coins for the Factory."),
        ),
        "encounters": (
            names.ABILITIES["meander"],
            "encounter",
            _("With six or seven players, Polania’s coins for encounter territories."),
        ),
        "price": (_("Auction"), "auction", _("What was bid for the faction and its mat.")),
    }
)
_TIE_BREAKS = (
    N_("Level on coins, so the most workers, mechs and structures decides."),
    N_("Level on coins, so the most power decides."),
    N_("Level on coins, so the most popularity decides."),
    N_("Level on coins, so the most resources decides."),
    N_("Level on coins, so the most territories decides."),
    N_("Level on coins, so the most stars decides."),
)
_COINS = Style(28, "SemiBold", leading=1.1)
_NAME, _WORKING = Style(20, "SemiBold", leading=1.1), Style(18, leading=1.1)


def sources(position: Position) -> list[str]:
    applies = {
        "factory": "flat-factory" in position.house_rules,
        "encounters": position.is_large() and any("meander" in player.abilities for player in position.players),
        "price": any(player.price for player in position.players),
    }
    return [source for source in _SOURCES if applies.get(source, True)]


def sheet(position: Position, who: Callable[[int], str], counted: int, buttons: Sequence[Widget]) -> Widget:
    """`counted` is how many sources have been added so far. The ranking waits for the last."""
    every, winners = sources(position), scoring.result(position).winners
    done = counted >= len(every)
    ranked = sorted(position.order, key=lambda seat: scoring.standing(position, seat), reverse=True)
    rows = [Part(partial(_heads, every), None, key="score heads")]
    for seat in ranked if done else position.order:
        has_won = done and seat in winners
        row = partial(_row, position, seat, who(seat), counted, has_won)
        rows.append(Part(row, (position.players, who(seat), counted, has_won), key=("score", seat)))
    title = _("Counting the coins…")
    if done:
        title = _("{who} wins") if len(winners) == 1 else _("{who} share the win")
        title = title.format(who=listed(map(who, winners)))
    note = _tie_break(position, ranked) if done else ""
    parts = [Label(title, TITLE, align=0.5), Scroll(Column(rows, 4)), Label(note, ITALIC, align=0.5) if note else None]
    content = Column([*parts, Flow(buttons, align=0.5)], 10)
    width = 580 + 120 * len(every)
    return Veil(Pad(Anchored(Box(Panel(content, paper=True, padding=(40, 18)), width, growth=0.6)), 14), 0.45)


def _heads(every: Sequence[str]) -> Widget:
    heads = [
        Column(
            [Picture(assets.sprite(picture), 38, 0), FittedLabel(title, SMALL, align=0.5)], 0, weight=1, tooltip=tooltip
        )
        for title, picture, tooltip in map(_SOURCES.__getitem__, every)
    ]
    return Pad(Row([Label("", weight=2.4), *heads, Label(_("Total"), STRONG, align=0.5, weight=1)], 4, 1), (10, 0))


def _row(position: Position, seat: int, name: str, counted: int, has_won: bool) -> Widget:
    """Each step of the count rebuilds only one cell of it, and the total."""
    player, score, every = position.players[seat], scoring.score(position, seat), sources(position)

    def who() -> Widget:
        popularity = Row(
            [Picture(assets.icon("popularity"), 20), Label(str(player.popularity), _WORKING)],
            4,
            tooltip=glossary.THINGS["popularity"],
        )
        emblem = Picture(assets.of(player.faction, "emblem"), 56, 0.2)
        return Row([emblem, Column([FittedLabel(name, _NAME), Row([popularity, _land_gained(position, seat)], 14)], 0)])

    cells = [
        Part(partial(_cell, score, source), score, key=("score", seat, source), weight=1)
        if index < counted
        else Label("", weight=1)
        for index, source in enumerate(every)
    ]
    total = Label(str(sum(score.parts()[source] for source in every[:counted])), TITLE, align=0.5, weight=1)
    named = Part(who, (name, player.popularity), key=("score", seat, "name"), weight=2.4)
    return Plate(Row([named, *cells, total], 4), assets.GOLD if has_won else None, (10, 3))


def _land_gained(position: Position, seat: int) -> Widget | None:
    """The territories that flags or armed traps add to the count."""
    if count := len(scoring.scoring_flags(position, seat)):
        sprite = "flag"
        words = ngettext("Land includes {n} for a flag.", "Land includes {n} for flags.", count)
    elif count := len(scoring.scored_territories(position, seat)) - len(controlled(position, seat)):
        sprite = "trap-armed"
        words = ngettext(
            "Land includes {n} territory held by a trap.", "Land includes {n} territories held by traps.", count
        )
    else:
        return None
    return Row([Picture(assets.sprite(sprite), 22), Label(str(count), _WORKING)], 2, tooltip=words.format(n=count))


def _cell(score: Score, source: str) -> Widget:
    sums = {
        "stars": (score.stars, score.tier.star),
        "territories": (score.territories, score.tier.territory),
        "resources": (score.resources // 2, score.tier.pair),
    }
    working = Label("{} × {}".format(*sums[source]), _WORKING, align=0.5) if source in sums else None
    return Column([Label(str(score.parts()[source]).replace("-", "−"), _COINS, align=0.5), working], 0)


def _tie_break(position: Position, ranked: Sequence[int]) -> str:
    first, second = (scoring.standing(position, seat) for seat in ranked[:2])
    if first[0] != second[0]:
        return ""
    deciding = (rule for rule, one, other in zip(_TIE_BREAKS, first[1:], second[1:], strict=True) if one != other)
    return _(next(deciding, N_("Level in every way.")))
