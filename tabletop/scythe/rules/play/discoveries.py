"""What the character finds once a Move is over: an encounter, or the factory cards."""

from collections.abc import Mapping

from tabletop.core.tuples import without
from tabletop.scythe.rules.actions import SKIP, Action, Answer, Keep
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import BOTTOMS, CHARACTER, Thing
from tabletop.scythe.rules.events import Answered, Kept, Met, SawPile
from tabletop.scythe.rules.play import gains, growth
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Position, Task


def arrive(play: Play, task: Task) -> None:
    position, secrets, seat = play.position, play.secrets, task.seat
    player = position.players[seat]
    at, position.trip = player.units[CHARACTER], None
    if at in position.tokens:
        position.tokens = without(position.tokens, at)
        position.encounter = secrets.encounters[0]
        secrets.encounters = (*secrets.encounters[1:], position.encounter)
        play.happened.append(Met(seat, position.encounter, at))
        play.then(*[Task("encounter", seat, at=at)] * (1 + ("meander" in player.abilities)))
    elif at == position.level.map.factory and player.factory_card is None:
        play.happened.append(SawPile(secrets.factory_pile, audience=(seat,)))
        play.then(Task("factory", seat))


def answers(play: Play, task: Task) -> list[Action]:
    position = play.position
    assert position.encounter is not None
    options = enumerate(position.level.encounters[position.encounter].options, 1)
    affordable = (number for number, option in options if gains.can_pay(position.players[task.seat], option.cost))
    found: list[Action] = [Answer(number) for number in affordable if number not in position.answered]
    return [*found, SKIP] if position.answered else found


def answer(play: Play, task: Task, action: Answer) -> None:
    position = play.position
    assert position.encounter is not None
    option = position.level.encounters[position.encounter].options[action.option - 1]
    position.answered += (action.option,)
    play.happened.append(Answered(task.seat, position.encounter, action.option))
    gains.buy(play, task.seat, option.cost, option.gain, task.at)


def wasted(position: Position, seat: int, gain: Mapping[Thing, int], at: Hex) -> list[Thing]:
    """The parts of a gain that the player cannot receive. Paying for them is legal all the same."""
    impossible = [bottom for bottom in BOTTOMS if bottom in gain and not growth.ways_to(position, seat, bottom, at)]
    return [
        thing
        for thing, count in gain.items()
        if thing in impossible or not gains.room_for(position, seat, count, thing)
    ]


def factory_cards(play: Play, task: Task) -> list[Action]:
    return [Keep(card) for card in play.secrets.factory_pile]


def keep(play: Play, task: Task, action: Keep) -> None:
    play.secrets.factory_pile = without(play.secrets.factory_pile, action.factory_card)
    play.position.players[task.seat].factory_card = action.factory_card
    play.happened.append(Kept(task.seat, action.factory_card))
