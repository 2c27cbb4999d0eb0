"""The rules as the app shows them."""

from collections.abc import Sequence

from tabletop.core.i18n import _, pgettext
from tabletop.hasha.rules.player_view import BLUE, RED
from tabletop.hasha.view import keys
from tabletop.table.devices import OWN_COVER, Device, button_label
from tabletop.ui.input import key_labels, keyboard


def pages() -> Sequence[tuple[str, str]]:
    return [
        (
            _("Hasha"),
            _(
                "Red and Blue are at war. Each army starts on 10 of its own road, and takes the enemy’s capital on "
                "20. The third player is the Hegemon, who wins the round if both capitals stand after five turns.\n\n"
                "Each state has the cards 1 to 6, but the Hegemon first takes one from each, blind. In a duel the "
                "higher card wins, except that 1 beats 6. Equal cards draw.\n\n"
                "Talk, promise and bluff as much as you like."
            ),
        ),
        (
            pgettext("in Hasha’s rules", "A turn"),
            _(
                "1. The Hegemon stakes a pair of chips, one on each state.\n\n"
                "2. The Hegemon calls a card for each state. The two numbers must differ.\n\n"
                "3. Both states set a card face down. They need not obey the call.\n\n"
                "4. Once a round, without seeing either card, the Hegemon may replace one with the card taken from "
                "that state. The replaced card is spent, and stays hidden until the round ends.\n\n"
                "5. The winner marches as far as its chip says, and one more if the called card won. Flags on "
                "the roads show where that would be."
            ),
        ),
        (
            _("Winning"),
            _(
                "The winner of a round takes a castle, and one of the three, by chance, is the odd one. Everyone is "
                "Hegemon once, and most castles wins. At one each, the owner of the odd castle is Hegemon for a "
                "deciding round.\n\n"
                "As Hegemon, hope for draws. Put the small chip on the side that you expect to win, and call the "
                "card that you hold to deny a bonus."
            ),
        ),
        (
            _("Secrets and keys"),
            _(
                "With two or more people, each gets one private look when a round begins. A state sees a key under "
                "each of its five cards, lowest first: {red} for Red, and {blue} for Blue. The table shows all "
                "six, so remember which you lack.\n\n"
                "Press your key under your other hand. The screen shows only that a card is set, and you may change "
                "it until the Hegemon decides. Your last card sets itself. “Peek” ({peek}) shows your cards again, and "
                "lets you choose with the mouse.\n\n"
                "The Hegemon stakes by pressing Red’s chip number, and calls by pressing Red’s card and then "
                "Blue’s. Enter shows the cards; 8 replaces Red’s, and 9 Blue’s. {keys} lists every key."
            ).format(
                keys=key_labels.label("f3"), red=_keys(RED, 5), blue=_keys(BLUE, 5), peek=keyboard.label(keys.peek())
            ),
        ),
        (
            _("Phones and controllers"),
            _(
                "With a phone, you see your cards there and tap one to set it. Nobody has to look away for you.\n\n"
                "A controller that belongs to your seat sets a card unseen. Your cards are {buttons}, lowest first, "
                "and the sixth of Keikoku is {sixth}. Hold it where nobody sees your fingers. {back} opens your "
                "cover, and lifts it."
            ).format(
                buttons=_keys(RED, 5, Device.CONTROLLER),
                sixth=keys.label(keys.BUTTONS[5]),
                back=button_label(OWN_COVER),
            ),
        ),
        (
            _("Keikoku"),
            _(
                "Keikoku, the game for two, was designed by RYO of Happy Games. We have no copy of its rules, so this "
                "is a reconstruction.\n\n"
                "There is no Hegemon, and each state has all six cards and the chips 1 to 6. Armies start on 0. Each "
                "turn, both stake a chip at once and show it, then both set a card. The winner marches by both chips "
                "together. Each chip and card is used once, so one of each is left over.\n\n"
                "Reaching 20 wins the round, and so does being ahead after five turns. Level armies play it again. "
                "Two castles win the game.\n\n"
                "Red’s keys are {red} and Blue’s are {blue}, for the cards or the chips, lowest first."
            ).format(red=_keys(RED, 6), blue=_keys(BLUE, 6)),
        ),
    ]


def _keys(side: int, count: int, device: Device = Device.KEYBOARD) -> str:
    return " ".join(keys.labels(side, device)[:count])
