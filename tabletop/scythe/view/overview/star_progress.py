"""One player's nearness to each star. A count stands only beside stars of the same player."""

from tabletop.core.i18n import _, listed
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import COMBAT_STARS, GOALS, OBJECTIVES, Goal
from tabletop.scythe.rules.play import stars
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets
from tabletop.ui.theme import Style
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Anchored, Column, Part, Row, Wrapper
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

_ICONS = {"upgrades": "upgrade", "mechs": "mech", "structures": "build", "recruits": "enlist"}
_COUNT, _NEARLY = Style(18, leading=1.15), Style(18, "SemiBold", leading=1.15)
_FIRST_ROW = 5


def icon(goal: Goal) -> str:
    return assets.icon(_ICONS.get(goal, goal))


def about(goal: Goal) -> str:
    return _("{goal}. {how}").format(goal=names.GOALS[goal], how=glossary.GOALS[goal])


def counts(position: Position, seat: int) -> dict[Goal, tuple[int, int | None]]:
    """What the player has and needs for each goal. Saxony's combats have no limit, which is None."""
    player = position.players[seat]
    dominates = "dominate" in player.abilities
    return {
        **stars.progress(position, seat),
        "objective": (player.stars.count("objective"), OBJECTIVES if dominates else 1),
        "combat": (player.stars.count("combat"), None if dominates else COMBAT_STARS),
    }


def mark(position: Position, seat: int, goal: Goal, star_height: float = 26) -> Widget:
    """The player's star once the goal has no more to give, and until then their count."""
    player, (has, needs) = position.players[seat], counts(position, seat)[goal]
    placed, star = player.stars.count(goal), Picture(assets.of(player.faction, "star"), star_height, 0.4)
    is_each_a_star = goal in ("objective", "combat")
    if placed and not is_each_a_star:
        return star
    if is_each_a_star and has == needs:
        return Row([Picture(star.source, star_height, 0.4) for _star in range(placed)], -8)
    is_near = not is_each_a_star and needs == has + 1
    words = str(has) if needs is None else f"{has}/{needs}"
    return Row([star if placed else None, Label(words, _NEARLY, assets.GOLD) if is_near else Label(words, _COUNT)], 2)


def made_from(position: Position, seat: int) -> object:
    return position.players[seat].faction, counts(position, seat), [player.stars for player in position.players]


def track(position: Position, seat: int) -> Widget:
    """For the table's side, headed by the emblem of the player whom it is about."""
    player, progress = position.players[seat], counts(position, seat)

    def cell(goal: Goal) -> Widget:
        holders = [names.FACTIONS[other.faction] for other in position.players if goal in other.stars]
        placed = _("Placed by {who}.").format(who=listed(holders)) if holders else ""

        def build() -> Widget:
            parts = [Picture(icon(goal), 24, 0.4), Wrapper(Anchored(mark(position, seat, goal, 24)), weight=1)]
            return Plate(Row(parts, 0), padding=(4, 3), tooltip="\n".join(filter(None, [about(goal), placed])))

        return Part(build, (player.faction, progress[goal], placed), key=("goal", goal), weight=1)

    whose = _("How near {faction} is to each star. The overview shows everyone.")
    tooltip = whose.format(faction=names.FACTIONS[player.faction])
    emblem = Picture(assets.of(player.faction, "emblem"), 36, 0.2, tooltip=tooltip)
    rows = [Row(list(map(cell, goals)), 3, None) for goals in (GOALS[:_FIRST_ROW], GOALS[_FIRST_ROW:])]
    return Row([emblem, Column(rows, 3, weight=1)], 6)
