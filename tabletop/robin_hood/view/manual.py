"""The rules as the app shows them."""

from collections.abc import Sequence

from tabletop.core.i18n import _, listed, pgettext
from tabletop.robin_hood.decisions.phrases import ability_of
from tabletop.robin_hood.rules.queries.player_view import outlaw_name
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.ui.input import key_labels, keyboard


def keys() -> Sequence[tuple[str, str]]:
    return (
        (_("Space"), _("Press the red button: draw, explore, fight, or read on")),
        (_("1 to 9"), _("Make the choice with that number")),
        (listed("NP", "plain"), _("Point at the next or the previous place worth going to; Enter goes there")),
        ("S", _("Stay here")),
        ("L", _("Lay the figures by hand")),
        ("E", _("End the turn, give up a fight, or leave a page")),
        (listed("RH", "plain"), _("Send the raven; blow the horn")),
        ("O", _("Offer a merchant your next item")),
        ("B", _("See the board behind a page or a fight")),
        ("V", _("Have the pages read aloud, or stop that")),
        ("J", _("Open the journal")),
        ("I", _("Unroll the item parchments")),
        ("G", _("Send a computer companion somewhere")),
        ("C", _("Outline everything that blocks the way")),
    )


def pages() -> Sequence[tuple[str, str]]:
    items = [_entry(item.name, item.use) for item in ITEMS.values()]
    abilities = [_entry(outlaw_name(name), ability_of(name)) for name in Name]
    about_items = _(
        "The Items button unrolls three parchments: the story’s quest items, loot, and what merchants offer. "
        "A cube in an outlaw’s colour shows who has an item."
    )
    return [
        (
            _("The adventure"),
            _(
                "You are Robin Hood’s band, and you win or lose together. The book tells the story and sets the goal, "
                "which always stands at the top right. Gold markers on the board show where your leads point. "
                "A riddle has no marker: it stands first under the goal, with the clues that you have found.\n\n"
                "You lose when a red disc leaves you with no hourglass, or when no outlaw is left. You need not read "
                "on: the first adventure teaches each rule when it matters."
            ),
        ),
        (
            _("The bag"),
            _(
                "Everything starts with a disc from the bag. Drawn discs lie on the mill wheel, and go back when the "
                "bag has none left.\n\n"
                "An outlaw’s disc gives that outlaw a turn. Grey gives an extra turn to an outlaw of your choice. "
                "White gives everyone a turn, in any order.\n\n"
                "Red brings the dark events. Violet puts one violet cube for each outlaw into the bag, and Guy of "
                "Gisbourne rides."
            ),
        ),
        (
            _("Moving"),
            _(
                "A turn is a move and then one action. The board has no spaces: you move by laying a chain of "
                "figures, two short and one long, around trees, houses, water and people. Point anywhere and the "
                "chain lays itself, or choose “Lay by hand”.\n\n"
                "If you stay, or use only short figures, you save strength: a white cube goes into the bag. The "
                "brighter ground shows how far that takes you.\n\n"
                "In shadow you are hidden. In a sunlit clearing you are exposed, and its guard will capture you when "
                "the red disc comes. Merely crossing a clearing is safe."
            ),
        ),
        (
            _("Actions"),
            _(
                "Explore a question mark that you touch, and the book opens. A merchant answers any number of "
                "questions, and will still swap one item afterwards.\n\n"
                "Overpower an enemy whose tile you touch. With a bow you may also shoot a guard up to 100 mm away, if "
                "no tree, house, wall or rock is between you. Draw up to three cubes, and more with a sword or an "
                "axe. A guard or a noble takes one white cube; a carriage takes two. Drawn cubes leave the bag. The "
                "fight shows a slot for each draw, and your chance of winning.\n\n"
                "A guard gives 1 hope; a noble 2 and what they carry; a carriage 3 and gold. Beaten guards and nobles "
                "sit out the next seal.\n\n"
                "Trade any items with an outlaw whom you touch. Nobody carries more than six."
            ),
        ),
        (
            _("Dark events"),
            _(
                "The red disc does all of this at once. A note then sums it up, and new enemies are ringed in red.\n\n"
                "1. Carriages on the roads get away to the castle.\n\n"
                "2. Hope falls by one for each outlaw.\n\n"
                "3. A seal turns guards and nobles over, and may bring a carriage or cost more hope.\n\n"
                "4. Guards capture the outlaws in their clearings, even guards who have only just come.\n\n"
                "5. One hourglass runs out.\n\n"
                "6. If hope is at 0, another runs out. If none is left now, the adventure is lost. When the story "
                "takes the last hourglass, you play on until this step.\n\n"
                "A captive cannot move, but saves strength and may fight the captor on every turn. A friend who "
                "overpowers the captor frees them too."
            ),
        ),
        (
            _("Guy and hiding places"),
            _(
                "On the violet disc, Guy of Gisbourne rides up to 176 mm towards the nearest outlaw. Shadow does not "
                "fool him. Whoever he touches gives up a moving figure, and is out of the adventure with the last.\n\n"
                "He hunts captives too. He ignores only those in hat and cloak, on a tree bridge or in the hay "
                "wagon.\n\n"
                "Some things in a story are lures, and their tooltips say so. Guy rides for the nearest outlaw who "
                "carries one, even if others are nearer, unless he ignores that outlaw. A lure can be traded, to "
                "draw him away.\n\n"
                "End a move at a ladder, and you may climb it for free, but not with anything heavy. Up there no "
                "guard sees you, and a move may take you along a bridge to the next platform, saving strength."
            ),
        ),
        (
            _("Two stories and + mode"),
            _(
                "Every adventure but the first has two stories, and the crest at the top shows which you are in. "
                "After a loss it turns, and the second story has another solution.\n\n"
                "In + mode the crest starts on I, and each won fight brings one of eight wanted posters. Two lower "
                "hope, two add violet cubes, one calls out the nearest guard, one makes Guy ride, and two turn the "
                "crest. Then your journal changes to the other story’s leads, and play goes on from there.\n\n"
                "On the easy difficulty there is more time, more hope and more white cubes, and Guy never takes an "
                "outlaw’s last figure."
            ),
        ),
        (
            _("Friar Tuck"),
            _(
                "Tuck travels with the outlaw who fetched him, who then draws one more cube in a fight. He can be "
                "handed over in a trade.\n\n"
                "In his adventures the violet disc also adds a red cube for each outlaw. A red cube is a miss, and "
                "after the fight the Sheriff rides up to 176 mm towards Tuck for each one drawn. He waits while Tuck "
                "is on a tree bridge or in the hay wagon. Do not let him reach the friar.\n\n"
                "Northmen capture as guards do. They take two white cubes and give 2 hope. Neither arrows nor the "
                "raven trouble them."
            ),
        ),
        (_("Items"), "\n\n".join([about_items, *items])),
        (_("Abilities"), "\n\n".join([_("An adventure says which of these are in play."), *abilities])),
        (
            _("Mouse and keys"),
            _(
                "The wheel, {plus} and {minus} zoom. Drag the board to pan. 0 shows all of it. Click a lead or an "
                "outlaw’s portrait to find them on the board.\n\n"
                "Space presses the red button, or hurries what is being shown. Number keys make the other choices.\n\n"
                "To move without a mouse, press {n} until the pointer is on the right place, and then Enter. The arrow "
                "keys take it anywhere else. {keys} lists every key.\n\n"
                "Send tells a computer companion where to go. Their disc marks the place until the errand is done. "
                "Companions draw the discs and settle the order of turns, unless you switch that off in Settings."
            ).format(
                keys=key_labels.label("f3"), plus=keyboard.label("+"), minus=keyboard.label("-"), n=keyboard.label("n")
            ),
        ),
    ]


def _entry(name: str, text: str) -> str:
    return pgettext("a term and what it means", "{name}. {text}").format(name=name, text=text)
