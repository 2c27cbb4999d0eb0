"""What a player has: tracks, cards, objectives and both mats."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.core.decision import Choice
from tabletop.core.i18n import _, level_text, ngettext, pgettext, run_on
from tabletop.core.phone_page import Group, Item, Meter
from tabletop.scythe.decisions import flags_and_traps, glossary, objective_progress
from tabletop.scythe.decisions.phone import icons
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.scythe.rules.content.mats import MatSection
from tabletop.scythe.rules.content.terms import FLAGS, PAID_IN, RECRUIT_GAINS, RESOURCES, STRUCTURE_ON, Section, Thing
from tabletop.scythe.rules.play import objectives, top_row
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Player, Position
from tabletop.scythe.rules.queries.control import stock


def tracks(position: Position, seat: int) -> Group:
    player = position.players[seat]
    counts = {"coins": player.coins, "power": player.power, "popularity": player.popularity}
    counts |= zip(RESOURCES, stock(position, seat), strict=True)
    items = [Item(names.amount(count, thing), icons.plain(thing, count)) for thing, count in counts.items()]
    stars = Item(_("Stars: {n}").format(n=len(player.stars)), icons.plain("star", len(player.stars)))
    return Group(items=(*items[:3], stars, *items[3:]), layout="counts")


def hand(view: PlayerView) -> Group:
    cards = tuple(Item(picture=icons.combat_card(card)) for card in view.hand)
    return Group(_("Your combat cards"), cards, "tiles", 6, "" if cards else _("No combat cards"))


def traps(view: PlayerView) -> Group:
    """Empty for any faction but Togawa."""
    items = (
        Item(where, icons.plain(f"trap-{penalty}"), glossary.trap(penalty))
        for penalty, where in flags_and_traps.whereabouts(view).items()
    )
    return Group(_("Your traps"), tuple(items))


def flags(position: Position, seat: int) -> Group | None:
    player = position.players[seat]
    if "exalt" not in player.abilities:
        return None
    planted = (
        Item(
            pgettext("where a flag is", "On {place}").format(place=names.place(position.level.map, hex)),
            icons.plain("flag"),
            glossary.flag_worth(position, player, hex),
        )
        for hex in player.flags
    )
    left = FLAGS - len(player.flags)
    note = ngettext("{n} flag is left to plant.", "{n} flags are left to plant.", left).format(n=left)
    return Group(_("Your flags"), tuple(planted), note=note)


def held_objectives(view: PlayerView, seat: int, choices: Sequence[Choice]) -> Group:
    """One that can be revealed now has its button under it."""
    position, items = view.position, list[Item]()
    for number in view.objectives:
        card, is_met = position.level.objectives[number], objectives.is_met(position, seat, number)
        meters = tuple(
            Meter(tally.in_words(), _share(tally), tally.is_met)
            for tally in objective_progress.tallies(position, seat, number)
        )
        when = objective_progress.when_to_reveal(position, number) if is_met else ""
        tag = _("Met") if is_met else ""
        title, text = level_text(card.title), run_on([level_text(card.text), when])
        items.append(Item(title, icons.plain("objective"), text, tag, "good" if is_met else "", meters=meters))
        items += [
            Item(choice.label, icons.plain("star"), mark="usual", actions=choice.actions)
            for choice in choices
            if choice.place == ("reveal", str(number))
        ]
    star = icons.plain(f"star-{position.players[seat].faction}")
    revealed = (position.level.objectives[number] for number in position.players[seat].revealed)
    items += [
        Item(level_text(card.title), star, level_text(card.text), pgettext("an objective", "Revealed"))
        for card in revealed
    ]
    return Group(_("Your objectives"), tuple(items))


def _share(tally: objective_progress.Progress) -> float:
    if tally.is_met or tally.found >= tally.at_least:
        return float(tally.is_met)
    return round(tally.found / tally.at_least, 2)


def player_mat(position: Position, seat: int, choices: Sequence[Choice] = ()) -> Group:
    """A row for each section: its top action, then its bottom one. A tap takes a section that is among the choices."""
    player = position.players[seat]
    offered = {choice.place[1]: choice.actions for choice in choices if choice.place[:1] == ("section",)}

    def top(section: Section, label: str, detail: str) -> Item:
        gains = list(top_row.gains_of(position, player, section).values())
        return Item(
            label,
            icons.plain(f"pawn-{player.faction}") if player.section == section else None,
            detail,
            mark="spent" if offered and section not in offered else "",
            icons=icons.deal(top_row.cost_of(position, player, section), gains),
            actions=offered.get(section, ()),
        )

    halves: list[Item] = []
    for part in position.mat_of(player).sections:
        structure = STRUCTURE_ON[part.top]
        built = (
            ""
            if player.site_of(structure) == NOWHERE
            else _("{structure} built").format(structure=names.STRUCTURES[structure])
        )
        halves += _pair(top(part.top, names.ACTIONS[part.top], built), _bottom(position, player, part))
    if player.factory_card is not None:
        title = level_text(position.level.factory_cards[player.factory_card].title)
        halves += _pair(top("factory", title, ""), Item(_("Move far"), detail=glossary.move_far()))
    return Group(names.MATS[player.mat], tuple(halves), "mat")


def _pair(top: Item, bottom: Item) -> tuple[Item, Item]:
    """Either half stands for the whole section."""
    return top, replace(bottom, mark=top.mark, actions=top.actions)


def _bottom(position: Position, player: Player, part: MatSection) -> Item:
    bottom = part.bottom
    recruit = _("Recruit: {amount}").format(amount=names.amount(1, RECRUIT_GAINS[bottom]))
    cost: dict[Thing, int] = {PAID_IN[bottom]: position.cost_of(player, bottom)}
    deal = icons.deal(cost, [{bottom: 1, "coins": part.coins}])
    return Item(names.ACTIONS[bottom], detail=recruit if bottom in player.recruits else "", icons=deal)


def faction_mat(position: Position, seat: int) -> Group:
    player = position.players[seat]
    faction = position.level.factions[player.faction]

    def ability(name: str, sprite: str, tag: str = "") -> Item:
        effect = run_on([glossary.ability(position, player.faction, name), glossary.small_print(position, name)])
        return Item(names.ABILITIES[name], icons.plain(sprite), effect, tag)

    mechs = [ability(one, f"ability-{one}", _("Deployed") if one in player.abilities else "") for one in faction.mechs]
    return Group(names.FACTIONS[player.faction], (ability(faction.ability, f"emblem-{player.faction}"), *mechs))
