"""The rules as the app shows them."""

from collections.abc import Sequence

from tabletop.core.i18n import _, pgettext
from tabletop.scythe.rules.play.auction import HIGHEST_PRICE
from tabletop.scythe.view import manual_invaders, shortcuts
from tabletop.table.table_interface import ManualPage
from tabletop.ui.input import key_labels


def pages() -> Sequence[ManualPage]:
    return [
        (
            _("Scythe"),
            _(
                "Rival factions spread over the land round a shuttered Factory. The richest at the end wins.\n\n"
                "You earn stars for great deeds, and the game ends at once when anyone places a sixth. Then your "
                "stars, territories and resources are paid out in coins, at rates that rise with your popularity.\n\n"
                "A good start: gather resources, so that you can take a bottom action every turn. Deploy Riverwalk "
                "early, to get off your peninsula. Guard your popularity, and send your character to encounters."
            ),
        ),
        (
            pgettext("Scythe’s rules", "A turn"),
            _(
                "Choose a section of your mat, other than last turn’s. You may take its top action, and then its "
                "bottom action. Red tiles are what you pay, and green tiles what you gain.\n\n"
                "Move: move two different units one step each, or take a coin.\n\n"
                "Bolster: pay a coin for power or a combat card.\n\n"
                "Trade: pay a coin for popularity, or for any two resources where you have workers.\n\n"
                "Produce: on two territories, each of your workers makes one item. Tundra gives oil, mountains "
                "metal, forests wood, farms food and villages workers. With 4, 6 and 8 workers out it costs more.\n\n"
                "Resources stay on the map. You can spend those on any territory that you control: one with your "
                "unit on it, or with your structure and no rival’s unit."
            ),
        ),
        (
            _("Bottom actions"),
            _(
                "Each also pays the coins beside it, and goes on paying them when there is nothing left to place.\n\n"
                "Upgrade (oil): move any cube from the top row to a cost with pale corners below. One action "
                "gives more, and one costs less.\n\n"
                "Deploy (metal): put a mech where you have a worker. Its ability works for your character and all "
                "your mechs.\n\n"
                "Build (wood): put a structure where you have a worker and nobody has built. The bonus tile, at the "
                "top left of the map, pays for well-placed ones.\n\n"
                "Enlist (food): take a one-time bonus. From then on the recruit gives another whenever you or a "
                "neighbour take its bottom action. Whoever took it is paid first, then the next player, then the one "
                "before. Each places any star before the next is paid, so a sixth star leaves the rest unpaid."
            ),
        ),
        (
            _("Moving"),
            _(
                "Rivers and lakes bar the way, unless an ability opens them. The tunnels, edged in red, are all one "
                "step apart.\n\n"
                "Any unit carries resources. Mechs also carry workers, and a ride does not use up a worker’s move. "
                "With Speed, drag two hexes at once, or step by step to load and unload on the way.\n\n"
                "Workers never walk in among rivals. A character or mech that meets lone workers stops and sends them "
                "home, and you lose one popularity for each.\n\n"
                "A character that ends on a compass token has an encounter. The first time it ends on the Factory, "
                "you choose a factory card, which is a fifth section."
            ),
        ),
        (
            _("Combat"),
            _(
                "When the moving is over, characters and mechs that share a hex fight. Each side secretly dials up "
                "to 7 of its power, and may add a combat card for each of its fighters there. The higher total wins, "
                "and the attacker wins a tie.\n\n"
                "Both lose what they spent. The loser’s units go home and leave their resources behind; the loser "
                "draws a card if their total was at least 1. The winner places a star, for their first two wins. "
                "A winning attacker loses one popularity for each worker sent home.\n\n"
                "Bid on your phone, with your seat’s controller, or with the keys under your hand. The combat’s "
                "panel names the buttons and the keys."
            ),
        ),
        (
            _("Stars and scoring"),
            _(
                "There is a star for all 6 upgrades, all 4 mechs, all 4 structures, all 4 recruits, all 8 workers, "
                "18 popularity, 16 power, an objective, and each of two won combats.\n\n"
                "Reveal an objective on your own turn, before or after an action. Some count only at the end of it.\n\n"
                "With up to 6 popularity, a star pays 3 coins, a territory 2 and a pair of resources 1. From 7 each "
                "pays one more, and from 13 one more again. The Factory counts as three territories. Add the bonus "
                "tile and the coins in your hand."
            ),
        ),
        *manual_invaders.pages(),
        (
            _("The auction"),
            _(
                "In a game with the auction, nobody chooses a faction or a mat. One pair is drawn for each player, and "
                "the bidders take turns in a random order. Whoever holds a pair is passed over.\n\n"
                "On your turn you must bid for one pair: 0 or more if it has no bid, or else more than its bid, and "
                "never above {most}. Whoever you outbid bids again in turn. Once every pair has a holder, the cards "
                "are dealt.\n\n"
                "Your bid comes off your final score. You begin with the usual coins.\n\n"
                "Without a mouse, pick a pair with the left and right arrows, set the price with up and down or the "
                "digits, and bid with Enter. {m} shows the map."
            ).format(most=HIGHEST_PRICE, m=shortcuts.label("m")),
        ),
        (
            _("Gifts"),
            _(
                "People may give each other coins, and nothing else, to sweeten a deal. No promise is binding.\n\n"
                "Whenever it is your decision, press Give ({g}) or open that tab on your phone. No gift can be made "
                "from the moment an attacker moves in until its combat is over.\n\n"
                "The computer neither gives nor takes coins. A game with the auction is a tournament game, and has no "
                "gifts."
            ).format(g=shortcuts.label("g")),
        ),
        (
            _("The screen"),
            _(
                "Whatever is lit can be clicked, and pointing at anything explains it. Click a player to see their "
                "mats. Arrows on the map show the computer’s last moves, and crossed swords a combat.\n\n"
                "The log has a line for each turn. Click one to unfold it and to replay it on the map.\n\n"
                "To play without a mouse, press {k}: each choice is marked with its key. {keys} lists the other "
                "keys.\n\n"
                "With two or more people, Objectives ({o}) and Peek ({p}) show your cards behind a cover. Nothing "
                "tells you in the open that an objective is met, so look before you end your turn.\n\n"
                "In a combat, cover the keyboard. 0 to 7 sets your dial; {w}, {e}, {r} and {t} add a card worth "
                "2, 3, 4 or 5; Backspace starts again; Enter commits. Or press Look, and click behind the cover.\n\n"
                "When a combat card is a cost, or pays for Coercion, you choose it: under the prompt, or behind the "
                "cover in company. Everyone sees the card that you pay.\n\n"
                "Any part of a gain may be declined. To be asked, change the setting in the menu."
            ).format(
                keys=key_labels.label("f3"),
                **shortcuts.card_labels(),
                **{letter: shortcuts.label(letter) for letter in "kop"},
            ),
        ),
    ]
