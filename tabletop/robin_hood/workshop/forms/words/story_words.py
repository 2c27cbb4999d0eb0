"""The keys of an adventure's file."""

from tabletop.core.i18n import _, pgettext
from tabletop.robin_hood.workshop.forms.words.words import Words


def _id() -> Words:
    return Words(_("Id"), _("Its short name in the workshop. Players never see it."))


def adventure() -> dict[str, Words]:
    return {
        "title": Words(_("Title")),
        "author": Words(_("Author"), _("Your name, as those who play it will see it.")),
        "blurb": Words(_("Blurb"), _("A line or two for the lobby, to make people want to play.")),
        "season": Words(_("Season"), _("The board is painted for it. It changes no rule.")),
        "opening": Words(_("Opening"), _("The passage that is read first.")),
        "bad_ending": Words(_("Bad ending"), _("The passage that is read when time or the outlaws run out.")),
        "map": Words(_("Map"), _("The board on which it is played.")),
        "chapter": Words(_("Place in the lobby’s list"), _("Lower numbers come first.")),
        "crest_turned": Words(
            _("When the crest turns"),
            _("Read when a wanted poster changes the variant. It is what the + mode needs."),
            _("No + mode"),
        ),
        "expansion": Words(_("With Friar Tuck and the Sheriff"), _("The violet disc also adds red cubes.")),
        "tuck_caught": Words(
            _("When Tuck is caught"), _("Read when the Sheriff reaches Friar Tuck."), _("The band loses")
        ),
        "set_up": Words(_("Set-up"), _("How the table is laid before the first turn.")),
        "variant_2": Words(
            _("Variant II"), _("A second way to play the same adventure. Say only what is laid out differently.")
        ),
        "passages": Words(_("Passages"), _("The pages of the book.")),
        "items": Words(
            pgettext("in the workshop", "Items"),
            _("Things, people and beasts that the story gives an outlaw to carry."),
        ),
        "leads": Words(_("Leads"), _("Clues for the journal. They are all that computer outlaws know of the story.")),
        "tallies": Words(_("Tallies"), _("Counts that lie open on the table, such as an alarm that rises.")),
        "marks": Words(_("Marks"), _("Pictures and names that show once the set-up or an effect lays them.")),
        "memories": Words(
            _("Memories"), _("What a band has done here, for later chapters of a campaign to ask about.")
        ),
        "pictures": Words(_("Your own pictures"), _("For pages, items and tallies. Drop one on the window to add it.")),
        "tiles": Words(_("Tile notes"), _("Give one of the map’s tiles another name or picture in this adventure.")),
    }


def set_up() -> dict[str, Words]:
    bands = _("2 outlaws"), _("3 outlaws"), _("4 outlaws")
    return {
        "goal": Words(_("Goal"), _("The line that is always on screen.")),
        "starts": Words(_("Where the outlaws start"), _("Four seals, each with a spot. Every outlaw draws one.")),
        "revealed": Words(_("Tiles revealed at the start")),
        "laid": Words(_("Marks laid at the start")),
        "hour": Words(_("Light"), _("It changes no rule.")),
        "required": Words(_("Outlaws who must play")),
        "abilities": Words(_("Outlaws who have their ability")),
        "equipment": Words(_("Equipment"), _("For the players to hand out. Robin always has a bow.")),
        "discs": Words(_("Discs in the bag"), _("Beside the outlaws’ own. Without the red one, time never runs out.")),
        "hourglasses": Words(_("Hourglasses"), _("How much time the band has."), parts=bands),
        "hope": Words(_("Hope"), _("How much the land has at the start."), parts=bands),
        "white_cubes": Words(_("White cubes in the bag"), _("They make fights easier."), parts=bands),
        "violet_cubes": Words(_("Violet cubes in the bag"), _("They make fights harder."), parts=bands),
        "red_cubes": Words(_("Red cubes in the bag"), _("For adventures with Friar Tuck."), parts=bands),
        "recesses": Words(
            _("The row of recesses"),
            _("From the left: seals that stay out of the bag, discs that wait for a seal to reach them, and gaps."),
        ),
        "guy": Words(_("Guy starts at"), unset=_("Off the board")),
        "sheriff": Words(_("The Sheriff starts at"), unset=_("Off the board")),
        "tuck": Words(_("Friar Tuck starts at"), unset=_("Off the board")),
        "northmen": Words(_("Seals turn the Northmen’s tiles")),
        "tree_bridges": Words(_("Tree bridges may be climbed")),
        "lots": Words(_("Secret lots"), _("One flag of each lot is set at random, so that no two games are alike.")),
    }


def second_set_up() -> dict[str, Words]:
    return {"revealed": Words(_("More tiles revealed at the start"), _("Beside those of variant I."))}


def passage() -> dict[str, Words]:
    return {
        "id": _id(),
        "title": Words(_("Title")),
        "text": Words(_("Text"), _("An empty line starts a new paragraph.")),
        "picture": Words(_("Picture"), unset=_("Its tile, or else the outlaw")),
        "mood": Words(_("The portrait’s mood"), _("Minor people have only some, and otherwise stay calm.")),
        "at": Words(_("Read on exploring"), _("Of a tile’s passages, the first that fits is read."), _("No tile")),
        "beaten": Words(_("Read on overpowering"), unset=_("No tile")),
        "unprompted": Words(_("Read by itself"), _("Once, as soon as its conditions hold.")),
        "each": Words(_("Read every time that"), unset=_("Not in this way")),
        "variant": Words(_("Belongs to"), unset=_("Both variants")),
        "plus": Words(
            _("In the + mode"), _("How it goes with the passage that has the same id."), _("An ordinary passage")
        ),
        "brief": Words(_("Told in one line"), _("It opens no page, and needs no title.")),
        "when": Words(_("Only if"), _("Every condition must hold.")),
        "once": Words(_("Read only once")),
        "rule": Words(_("Rule"), _("Explained in a box under the story.")),
        "do": Words(_("What happens")),
        "choices": Words(_("Choices")),
        "then": Words(_("Then read"), _("What follows if no choice is made."), _("Nothing: the book closes")),
    }


def choice() -> dict[str, Words]:
    return {
        "text": Words(_("The choice says")),
        "read": Words(_("Then read"), unset=_("Nothing: the book closes")),
        "when": Words(_("Offered only if")),
        "do": Words(_("What happens")),
        "once": Words(_("Can be chosen only once")),
        "topic": Words(
            _("Topic"), _("Computer outlaws choose it only when an open lead has the same topic."), _("No topic")
        ),
    }


def lead() -> dict[str, Words]:
    return {
        "id": _id(),
        "text": Words(_("The journal says")),
        "tiles": Words(_("Where to go"), _("With several tiles, any of them may be the one.")),
        "task": Words(_("What to do there")),
        "needs": Words(_("What to bring")),
        "topic": Words(_("Topic"), _("Computer outlaws make the choice that has the same topic."), _("No topic")),
        "optional": Words(_("The story can do without it")),
        "riddle": Words(_("A riddle"), _("The board marks no tile. List every one that could be meant.")),
        "variant": Words(_("Belongs to"), unset=_("Both variants")),
        "without": Words(_("What not to bring"), _("Computer outlaws send somebody who carries none of these.")),
    }


def quest_item() -> dict[str, Words]:
    return {
        "id": _id(),
        "name": Words(_("Name")),
        "picture": Words(_("Picture")),
        "use": Words(_("Description"), _("Shown when a player points at it.")),
        "heavy": Words(_("Heavy"), _("Its carrier can neither run nor climb a ladder.")),
        "disguise": Words(_("A disguise"), _("Guards and Northmen let its wearer be.")),
        "lure": Words(_("A lure"), _("Guy hunts its carrier before anyone else.")),
        "extra_cubes": Words(_("Extra cubes in a fight")),
        "figure": Words(_("Walks beside its carrier as"), _("For a person or a beast."), _("No figure")),
        "portrait": Words(_("Its wearer looks like"), _("In fights and in the book."), _("No change")),
    }


def tally() -> dict[str, Words]:
    return {
        "id": _id(),
        "name": Words(_("Name")),
        "most": Words(_("Goes up to")),
        "picture": Words(_("Picture")),
        "about": Words(_("Description"), _("Shown when a player points at it.")),
        "count": Words(_("Starts at"), _("It comes onto the table with the first effect that changes it.")),
    }


def mark() -> dict[str, Words]:
    return {
        "id": _id(),
        "picture": Words(_("Picture"), unset=_("No picture")),
        "label": Words(_("Name"), _("On a ribbon at a point, as a trail’s tooltip, or in place of a tile’s name.")),
        "at": Words(_("At a point"), _("A mark lies at a point, along a trail or on a tile."), _("Not at a point")),
        "course": Words(_("Along a trail"), _("The picture is repeated, as footprints are."), _("No trail")),
        "tile": Words(_("On a tile"), _("It replaces the tile’s picture while that is revealed."), _("No tile")),
        "scale": Words(_("Size"), _("1 is the picture’s own size.")),
        "spacing": Words(_("Spacing along a trail"), _("From one picture to the next, in its widths.")),
    }


def tile_note() -> dict[str, Words]:
    return {
        "name": Words(_("Name"), _("Leave it empty to keep the map’s.")),
        "picture": Words(_("Picture"), unset=_("As on the map")),
        "white_cubes": Words(_("White cubes needed to beat it"), _("For an enemy. 0 keeps the usual number.")),
        "mark": Words(_("A bow can beat it")),
    }


def memory() -> dict[str, Words]:
    return {
        "text": Words(_("The chronicle says")),
        "revealed": Words(_("Tiles that stay revealed"), _("In later chapters.")),
        "removed": Words(_("Tiles that stay removed"), _("In later chapters.")),
    }
