"""The decisions of a combat. Both sides are asked for their bids at once."""

from tabletop.core.decision import Choice, Decision
from tabletop.core.i18n import _, listed, pgettext, run_on
from tabletop.scythe.decisions.question import Question
from tabletop.scythe.rules.actions import SKIP, Bid, Fight, Retreat, Use
from tabletop.scythe.rules.content import hexes, names
from tabletop.scythe.rules.play.combat import card_limit, dial_limit
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries.control import rival_at


def fights(question: Question) -> Decision:
    choices = [_fight(question, action) for action in question.actions if isinstance(action, Fight)]
    return question.decision(_("Choose the combat that is fought first."), *choices)


def artillery(question: Question) -> Decision:
    return question.decision(
        _("Fire the Artillery before the bids? You lose 1 power, and your foe loses 2."),
        question.choice(_("Hold fire"), SKIP),
        question.choice(pgettext("the Artillery", "Fire"), Use("artillery"), sprite="ability-artillery", is_usual=True),
    )


def ronin(question: Question) -> Decision:
    return question.decision(
        _("Your fighter stands alone. Gain 2 power from Ronin before the bids?"),
        question.choice(_("Do without"), SKIP),
        question.choice(_("Gain 2 power"), Use("ronin"), sprite="ability-ronin", is_usual=True),
    )


def bid(question: Question) -> Decision:
    bids = [action for action in question.actions if isinstance(action, Bid)]
    # A large hand makes hundreds of bids, so what they share is worded once.
    card_sets = {
        cards: (listed(cards), tuple(word for card in cards for word in ("card", str(card))))
        for cards in {one.cards for one in bids}
    }
    with_cards, bare = _("{power} power with cards worth {cards}: {total} in all"), _("{power} power and no card")
    tie = _("You win a tie.") if question.seat == question.position.active else _("You lose a tie.")
    choices = []
    for one in bids:
        cards, places = card_sets[one.cards]
        label = (with_cards if cards else bare).format(power=one.power, cards=cards, total=one.total())
        choices.append(question.choice(label, one, sprite="dial", detail=tie, place=("dial", str(one.power), *places)))
    return question.decision(_("Set your dial and cards, then commit."), *choices, is_secret=True)


def foe_of(position: Position, seat: int) -> int:
    assert position.combat
    return position.combat.defender if seat == position.active else position.active


def about_the_foe(position: Position, seat: int) -> str:
    """What a bidder may know of the other side."""
    assert position.combat
    foe = foe_of(position, seat)
    player = position.players[foe]
    words = _("{faction} may dial up to {power} and add {cards}.").format(
        faction=names.FACTIONS[player.faction],
        power=dial_limit(position, foe),
        cards=names.amount(min(player.cards, card_limit(position, foe, position.combat.at)), "cards"),
    )
    return run_on([words, _("You win a tie.") if seat == position.active else _("You lose a tie.")])


def retreat(question: Question) -> Decision:
    ways = [action for action in question.actions if isinstance(action, Retreat)]
    prompt = _("Your {unit} retreats to your base or to a lake.").format(unit=names.PIECES[ways[0].piece])
    return question.decision(prompt, *(_retreat(question, way) for way in ways))


def _fight(question: Question, fight: Fight) -> Choice:
    foe = rival_at(question.position, question.seat, fight.at)
    assert foe is not None
    faction = names.FACTIONS[question.position.players[foe].faction]
    label = _("Fight {faction} at {place}").format(faction=faction, place=question.name_of(fight.at))
    return question.choice(label, fight, sprite="combat", place=("hex", hexes.name_of(fight.at)))


def _retreat(question: Question, way: Retreat) -> Choice:
    words = _("Retreat to {place} with {workers}") if way.workers else _("Retreat to {place}")
    label = words.format(place=question.name_of(way.to), workers=names.amount(way.workers, "workers"))
    place = "hex", hexes.name_of(way.to), "amount", str(way.workers)
    return question.choice(label, way, sprite=question.piece(way.piece), place=place)
