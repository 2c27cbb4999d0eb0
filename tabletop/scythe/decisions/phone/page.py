"""A seat's whole page: the decision, its cards and its mats. What is chosen on the map is left to the touch pad."""

from collections.abc import Sequence
from typing import Literal

from tabletop.core.decision import Choice, Decision
from tabletop.core.folders import ART
from tabletop.core.i18n import _, level_text, pgettext, run_on
from tabletop.core.phone_page import Form, Group, Item, PhonePage, Picture, Sheet, buttons, filled
from tabletop.scythe.decisions import combat, glossary, sections
from tabletop.scythe.decisions.attack_preview import highest_bid
from tabletop.scythe.decisions.phone import attacks, forms, holdings, icons, map_chart
from tabletop.scythe.decisions.phone.auction_page import auction_page
from tabletop.scythe.decisions.phone.gift_sheet import gift_sheets
from tabletop.scythe.decisions.question import sprite_file
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.play import auction
from tabletop.scythe.rules.player_view import PlayerView

_FEW_PLACES = 6
"""Up to so many choices on the map are listed as well."""


def phone_page(
    view: PlayerView, decision: Decision | None, pending: str | None, names: Sequence[str], people: Sequence[int] = ()
) -> PhonePage:
    position, seat = view.position, view.seat
    assert seat is not None
    if auction.is_open(position):
        return auction_page(view, seat, decision, names)
    faction, choices = position.players[seat].faction, decision.choices if decision else ()
    can_reveal = any(choice.place[:1] == ("reveal",) for choice in choices)
    cards = filled(holdings.held_objectives(view, seat, choices), holdings.hand(view), holdings.traps(view))
    mats = filled(
        holdings.player_mat(position, seat), holdings.faction_mat(position, seat), holdings.flags(position, seat)
    )
    threats = filled(attacks.on_offer(view, seat, decision)) if decision else ()
    groups, form = _deciding(view, seat, decision) if decision else (_waiting(view, seat), None)
    return PhonePage(
        prompt=_prompt(decision) if decision else "",
        role=_role(view, seat),
        emblem=sprite_file(f"emblem-{faction}"),
        sheets=(
            # Translators: seven tabs share the width, so each has room for about seven letters.
            Sheet(pgettext("Scythe’s tab on a phone", "Play"), sprite_file(f"pawn-{faction}"), groups, form),
            Sheet(_("Cards"), sprite_file("cards"), cards, has_news=can_reveal),
            Sheet(pgettext("Scythe’s tab on a phone", "Mats"), sprite_file(f"mech-{faction}"), mats),
            Sheet(
                pgettext("Scythe’s tab on a phone", "Map"),
                sprite_file("territory"),
                threats,
                has_news=bool(threats),
                chart=map_chart.chart(view, decision),
            ),
            *gift_sheets(position, seat, decision is not None, names, people),
        ),
        front=_front(decision),
        beside_pad=buttons(one for one in decision.open_choices() if not one.place)[-2:] if decision else (),
        go_on_key="space",
        cover=sprite_file(f"character-{faction}"),
    )


def _prompt(decision: Decision) -> str:
    """The big screen's prompt for a top action is about the map, where the phone's buttons are not."""
    return sections.top_prompt() if decision.kind == "top" else decision.prompt


def _role(view: PlayerView, seat: int) -> str:
    player = view.position.players[seat]
    return _("{faction} · {mat}").format(faction=names.FACTIONS[player.faction], mat=names.MATS[player.mat])


def _front(decision: Decision | None) -> Literal["either", "sheet", "pad"]:
    if decision is None:
        return "either"
    if decision.is_secret or decision.kind == "trap":
        return "sheet"
    needs_map = decision.kind not in ("top", "pay") and any("hex" in choice.place for choice in decision.choices)
    return "pad" if needs_map or decision.kind == "move" else "either"


def _waiting(view: PlayerView, seat: int) -> tuple[Group, ...]:
    position = view.position
    groups = (
        holdings.tracks(position, seat),
        _bid_made(view),
        holdings.held_objectives(view, seat, ()),
        holdings.hand(view),
        holdings.traps(view),
    )
    return filled(*groups)


def _bid_made(view: PlayerView) -> Group | None:
    if (bid := view.bid) is None:
        return None
    shown = Picture(sprite_file("dial"), str(bid.power), "disc"), *map(icons.combat_card, bid.cards)
    return Group(items=(Item(_("You have committed {total}").format(total=bid.total()), mark="good", icons=shown),))


def _deciding(view: PlayerView, seat: int, decision: Decision) -> tuple[tuple[Group, ...], Form | None]:
    position, groups = view.position, list[Group]()
    form, rest = forms.form_for(view, decision.choices)
    if decision.kind == "bid":
        foe = position.players[combat.foe_of(position, seat)]
        highest = _("Their highest possible total is {n}.").format(n=highest_bid(view, combat.foe_of(position, seat)))
        words = run_on([combat.about_the_foe(position, seat), highest])
        about = Item(_("Combat"), icons.plain(f"emblem-{foe.faction}"), words)
        return (Group(items=(about,)),), form
    if decision.kind == "encounter":
        groups += _encounter(view, decision)
        rest = [choice for choice in rest if choice.place[:1] != ("answer",)]
    elif decision.kind == "section":
        groups.append(holdings.player_mat(position, seat, rest))
        rest = [choice for choice in rest if choice.place[:1] not in (("section",), ("use",))]
    groups += attacks.on_offer(view, seat, decision), Group(items=buttons(_listed(decision, rest)))
    if position.players[seat].section is None:  # the first player has had no wait in which to read them
        groups.append(holdings.held_objectives(view, seat, ()))
    return filled(holdings.tracks(position, seat), *groups), form


def _listed(decision: Decision, choices: Sequence[Choice]) -> Sequence[Choice]:
    elsewhere = [choice for choice in choices if "hex" not in choice.place]
    return elsewhere if decision.kind == "top" or len(choices) - len(elsewhere) > _FEW_PLACES else choices


def _encounter(view: PlayerView, decision: Decision) -> list[Group]:
    position = view.position
    assert position.encounter is not None
    card, file = position.level.encounters[position.encounter], f"scythe/encounters/{position.encounter}.webp"
    offered = {choice.place: choice.actions for choice in decision.choices}
    reasons = {closed.place: closed.reason for closed in decision.closed}
    options = []
    for number, option in enumerate(card.options, 1):
        place = "answer", str(number)
        options.append(
            Item(
                level_text(option.text),
                detail=reasons.get(place) or glossary.wasted(position, option.gain),
                tag=pgettext("an encounter’s option", "Done") if number in position.answered else "",
                mark="" if place in offered else "spent",
                icons=icons.deal(option.cost, [option.gain]),
                actions=offered.get(place, ()),
            )
        )
    picture = Picture(file, style="scene") if (ART / file).is_file() else None
    scene = Item(level_text(card.title), picture, level_text(card.scene))
    return [Group(items=(scene,), layout="story"), Group(items=tuple(options))]
