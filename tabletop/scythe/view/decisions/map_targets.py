"""The decisions that are made on the map."""

from collections.abc import Callable, Mapping
from functools import partial

from tabletop.core.i18n import _, ngettext
from tabletop.scythe.decisions import glossary, unit_reach
from tabletop.scythe.rules import refusals
from tabletop.scythe.rules.actions import SKIP, Action, Carry, Fight, Gain, Pay, Produce, Retreat, Use
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import PIECES, RESOURCES, YIELDS, Thing
from tabletop.scythe.rules.play import top_row
from tabletop.scythe.rules.queries.control import stock
from tabletop.scythe.view import assets
from tabletop.scythe.view.decisions import auto_answers, discarding
from tabletop.scythe.view.decisions.targets import Ask, Deed
from tabletop.scythe.view.panels.cost_icons import GAIN, CostIcon, Offers, gain_tile
from tabletop.ui.theme import STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Box, Flow, Pad, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget


def move(ask: Ask) -> None:
    draft, left, trip = ask.decision_input.draft, ask.task.count, ask.position.trip
    if draft.unit is not None and draft.hex is not None:
        _load(ask, draft.unit, draft.hex)
        return
    if draft.unit is not None:
        _aim(ask, draft.unit)
        return
    ask.units = [unit for unit in range(len(PIECES)) if unit_reach.first_steps(ask.state, unit)]
    ask.prompt = ngettext(
        "drag a glowing unit. One more may move.", "drag a glowing unit. Up to {n} may move.", left
    ).format(n=left)
    if trip:
        goes_on = _("your {unit} may go a step further.").format(unit=names.PIECES[PIECES[trip.unit]])
        ask.prompt = goes_on + (" " + ask.prompt.capitalize() if left else "")
    ask.elsewhere = _("Drag one of your glowing units, or click it and then a lit hex.")
    offer_bottom(ask)
    ask.buttons = [Button(_("Done moving"), ask.sends(SKIP), primary=not left, shortcut="space")]


def _aim(ask: Ask, unit: int) -> None:
    """The unit was picked by its key."""
    ask.units = [unit]
    ask.hexes = {hex: partial(send_unit, ask, unit, hex) for hex in unit_reach.routes(ask.state, unit)}
    ask.prompt = _("where does the {unit} go?").format(unit=names.PIECES[PIECES[unit]])
    ask.elsewhere = _("Choose a lit hex, or cancel the step.")
    ask.buttons = [Button(_("Cancel"), ask.drafts(unit=None), shortcut="escape")]


def offer_bottom(ask: Ask) -> None:
    """A click on the bottom action passes over whatever is left of the top one."""
    if (then := ask.after(SKIP)).is_at("bottom"):
        ask.parts["bottom", ask.player.section] = then.sends(then.choices[0])


def send_unit(ask: Ask, unit: int, to: Hex) -> str | None:
    """Gives the reason if it cannot get there."""
    if not (route := unit_reach.routes(ask.state, unit, ask.decision_input.advised).get(to)):
        return refusals.barred_step(ask.position, ask.task.seat, PIECES[unit], ask.player.units[unit], to)
    if loads := unit_reach.loads(ask.state, unit, route):
        ask.drafts(unit=unit, hex=to, cargo=unit_reach.likely_cargo(ask.position, unit, loads))()
    else:
        ask.sends(*unit_reach.actions(ask.state, unit, route, {}))()
    return None


def _load(ask: Ask, unit: int, to: Hex) -> None:
    route, cargo = unit_reach.routes(ask.state, unit, ask.decision_input.advised)[to], ask.decision_input.draft.cargo
    loads = unit_reach.loads(ask.state, unit, route)

    def go(taken: unit_reach.Cargo) -> Deed:
        return ask.sends(*unit_reach.actions(ask.state, unit, route, taken))

    def stepper(thing: Thing) -> Widget:
        def by(change: int, sign: str) -> Widget:
            count = cargo[thing] + change
            reason = (
                None if 0 <= count <= loads[thing] else _("There is no more.") if change > 0 else _("That is none.")
            )
            return Button(sign, ask.drafts(cargo=cargo | {thing: count}), disabled=reason, key=(sign, thing))

        words = Box(Label(f"{cargo[thing]}/{loads[thing]}", STRONG, align=0.5), 52)
        picture = Picture(assets.icon(thing), 32, tooltip=glossary.THINGS[thing])
        return Plate(Row([by(-1, "−"), picture, words, by(1, "+")], 2), padding=(4, 2))

    ask.prompt = _("what does the {unit} carry?").format(unit=names.PIECES[PIECES[unit]])
    ask.elsewhere = _("Choose the cargo first, or cancel the step.")
    ask.tray = lambda _offers: Flow([stepper(thing) for thing in loads], 4, 0.5)
    ask.buttons = [
        Button(_("Cancel"), ask.drafts(unit=None, hex=None), shortcut="escape"),
        *([Button(_("Nothing"), go({}))] if any(cargo.values()) else []),
        *([Button(_("Everything"), go(loads))] if cargo != loads else []),
        Button(_("Go"), go(cargo), primary=True, shortcut="space"),
    ]


def cargo(ask: Ask) -> None:
    """Only when a step was left half loaded, as when a person takes the seat over from the computer."""
    assert ask.task.thing
    ask.prompt = _("how many of the {amount} does the unit carry?").format(
        amount=names.amount(ask.task.count, ask.task.thing)
    )
    ask.buttons = [Button(str(choice.count), ask.sends(choice)) for choice in ask.choices if isinstance(choice, Carry)]


def produce(ask: Ask) -> None:
    board, most = ask.position.level.map, top_row.harvests(ask.position, ask.task)
    careful = not ask.decision_input.host.switch(auto_answers.TAKE_GAINS)
    hex = ask.decision_input.draft.hex
    if hex is None and len(most) == 1 and not ask.prelude:
        (hex,) = most
    for site, count in most.items():
        has_amounts = count > 1 and (careful or board.terrain[site] == "village")
        ask.hexes[site] = ask.drafts(hex=site) if has_amounts and site != hex else ask.sends(Produce(count, site))
    words = ngettext(
        "click a lit territory to produce there.",
        "click a lit territory to produce there; {n} are left.",
        ask.task.count or 1,
    )
    ask.prompt = words.format(n=ask.task.count)
    ask.elsewhere = refusals.why_not(ask.position, ask.task.seat, None)
    ask.buttons = [Button(_("No more"), ask.sends(SKIP))]
    if hex is not None:
        thing = YIELDS[board.terrain[hex]]
        ask.prompt = _("{place} can make {amount}.").format(
            place=names.place(board, hex), amount=names.amount(most[hex], thing)
        )
        if thing == "workers":
            ask.prompt += " " + _("You have {count}; Produce costs more with 4, 6 and 8.").format(
                count=ask.player.workers()
            )
        ask.tray = _amounts(ask, {count: Produce(count, hex) for count in range(1, most[hex] + 1)}, thing)


def _amounts(ask: Ask, choices: Mapping[int, Action], thing: Thing) -> Callable[[Offers], Widget]:
    """A button for each count. Space takes the most."""

    def button(count: int) -> Widget:
        is_most = count == max(choices)
        deed, icon = ask.sends(choices[count]), assets.icon(thing)
        return Button(str(count), deed, icon=icon, primary=is_most, shortcut="space" * is_most, key=("amount", count))

    return lambda _offers: Flow([button(count) for count in sorted(choices)], 6, 0.5)


def resources(ask: Ask) -> None:
    picked, left = ask.decision_input.draft.resources, ask.task.count
    hexes = list(dict.fromkeys(choice.at for choice in ask.choices if isinstance(choice, Gain)))
    for resource in RESOURCES:
        # A further pick takes the place of the oldest.
        pick = ask.drafts(resources=[*picked, resource][-left:])
        ask.parts["resource", resource] = ask.sends(Gain(resource, hexes[0])) if len(hexes) == 1 else pick

    def tray(offers: Offers) -> Widget:
        tiles = [
            offers.on(
                ("resource", resource), CostIcon(assets.icon(resource), GAIN), glossary.THINGS[resource], padding=7
            )
            for resource in RESOURCES
        ]
        # From the left, so that a pick shifts nothing under the pointer.
        return Pad(Flow([*tiles, Row([Label("="), *map(gain_tile, picked)], 2) if picked else None], 10), 4)

    ask.tray = tray
    ask.prompt = _("pick {amount}.").format(amount=names.amount(left, "resources"))
    ask.elsewhere = _("Pick a resource first.")
    if picked:
        ask.hexes = {hex: ask.sends(*(Gain(resource, hex) for resource in picked)) for hex in hexes}
        ask.prompt = (
            _("click the lit territory where they land.")
            if len(picked) == left
            else _("pick another, or click the lit territory where this lands.")
        )
        ask.elsewhere = refusals.why_not(ask.position, ask.task.seat, None)
    ask.buttons = [Button(_("Do without"), ask.sends(SKIP))] if not picked else []


def pay(ask: Ask) -> None:
    assert ask.task.thing
    ask.hexes = {choice.at: ask.sends(choice) for choice in ask.choices if isinstance(choice, Pay)}
    amount = names.amount(ask.task.count, ask.task.thing)
    ask.prompt = _("{amount} to pay. Each click on a lit territory pays one.").format(amount=amount)
    ask.elsewhere = refusals.why_not(ask.position, ask.task.seat, None)
    if stock(ask.position, ask.task.seat)[RESOURCES.index(ask.task.thing)] < ask.task.count:
        words = _("{amount} to pay, and you are one short. Choose a combat card for Coercion, or Undo to keep it.")
        ask.prompt = words.format(amount=amount)
        discarding.offer_cards(ask, needed=True)
        return
    if discarding.is_open_to(ask.position, ask.task.seat):
        ask.prompt += " " + _("With Coercion, so may a combat card.")
        discarding.offer_cards(ask, needed=False)
    trial, payments = ask, list[Action]()
    while trial.is_at("pay"):
        payments.append(auto_answers.smallest_pile(trial.position, trial.choices))
        trial = trial.after(payments[-1])
    ask.buttons.append(
        Button(
            _("Pay it all"),
            ask.sends(*payments),
            primary=True,
            shortcut="space",
            tooltip=_("From the smallest piles first"),
        )
    )


def fights(ask: Ask) -> None:
    ask.prompt = _("click the combat that is fought first.")
    ask.elsewhere = refusals.why_not(ask.position, ask.task.seat, None)
    ask.hexes = {choice.at: ask.sends(choice) for choice in ask.choices if isinstance(choice, Fight)}


def artillery(ask: Ask) -> None:
    ask.prompt = _("fire the Artillery before the bids? You lose 1 power, and your foe loses 2.")
    ask.buttons = [
        Button(_("Hold fire"), ask.sends(SKIP)),
        Button(_("Fire"), ask.sends(Use("artillery")), primary=True, shortcut="space"),
    ]


def retreat(ask: Ask) -> None:
    ways: dict[Hex, list[Retreat]] = {}
    for choice in ask.choices:
        assert isinstance(choice, Retreat)
        ways.setdefault(choice.to, []).append(choice)
    ask.hexes = {hex: ask.sends(loads[0]) if len(loads) == 1 else ask.drafts(hex=hex) for hex, loads in ways.items()}
    piece = names.PIECES[ways[ask.player.home][0].piece]
    ask.prompt = _("click where your {unit} retreats: your base or a lit lake.").format(unit=piece)
    ask.elsewhere = refusals.why_not(ask.position, ask.task.seat, None)
    if ask.decision_input.draft.hex is not None:
        ask.prompt = _("how many workers does the mech take to the lake? The rest go home.")
        ask.tray = _amounts(ask, {way.workers: way for way in ways[ask.decision_input.draft.hex]}, "workers")
