"""Each question in words that suit any device."""

from tabletop.core.i18n import _, run_on
from tabletop.robin_hood.rules.log import with_a_full_stop
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.items import ITEMS


def prompt(view: PlayerView, addressed_as: str = "") -> str:
    """`addressed_as` stands for the name of the outlaw who is asked."""
    position, turn = view.position, view.position.turn
    question, seat = view.asking()
    name = "" if seat is None else addressed_as or view.name(seat)
    match question:
        case Question.DRAW:
            return _("Draw a disc from the bag.")
        case Question.WHO_NEXT if position.mill_wheel[-1] == "grey":
            return _("Grey disc: who takes an extra turn?")
        case Question.WHO_NEXT:
            return _("White disc: everyone has a turn. Who goes next?")
        case Question.HAND_OUT:
            item = ITEMS[position.to_hand_out[0]]
            return _("{item}. {use} Who carries it?").format(item=item.name, use=item.use)
        case Question.MOVE if turn and turn.called is not None:
            return _("{name}: the horn calls. Move with one short figure.").format(name=name)
        case Question.MOVE if seat is not None and position.is_laden(position.outlaws[seat]):
            return _("{name}: choose where to go. You cannot run or climb now.").format(name=name)
        case Question.MOVE:
            return _("{name}: choose where to go.").format(name=name)
        case Question.ACT if seat is not None and position.outlaws[seat].footing is Footing.CAPTIVE:
            return _("{name}: you are held. Try to break free?").format(name=name)
        case Question.ACT:
            return _("{name}: choose an action.").format(name=name)
        case Question.FIGHT:
            return _("{name}: draw the next cube.").format(name=name)
        case Question.TRADE:
            assert turn and turn.trading_with is not None
            return _("{name}: trade with {partner}.").format(name=name, partner=view.name(turn.trading_with))
        case Question.DISCARD:
            return _("{name}: too much to carry. Leave something.").format(name=name)
        case Question.LOSE_FIGURE:
            return _("{name}: Guy has caught you. Give up a figure for good.").format(name=name)
        case Question.READ:
            assert position.page
            title = view.words(position.page.title)
            if not position.page.offers:
                return _("The book lies open at “{title}”.").format(title=title) if title else _("The book lies open.")
            return run_on([title and with_a_full_stop(title), _("What do you do?")])
        case Question.OVER:
            return _("The outlaws have won!") if position.ending == "victory" else _("The Bad Ending has come.")
