"""The conditions and effects, grouped as their menus show them. The first group holds the common ones."""

from tabletop.core.i18n import _
from tabletop.robin_hood.workshop.forms.words.words import Groups, Words


def conditions() -> Groups:
    return {
        _("Most used"): {
            "carries": Words(_("The outlaw carries"), _("Whoever explores or fights here has all these items.")),
            "flags": Words(_("These flags are set"), _("A flag is the story’s secret note that something happened.")),
            "not_flags": Words(_("These flags are not set"), _("None of these things has happened yet.")),
            "band_carries": Words(_("Somebody in the band carries"), _("Each item may be with a different outlaw.")),
        },
        _("The outlaws"): {
            "band_lacks": Words(_("Nobody in the band carries"), _("No outlaw has any of these items.")),
            "outlaw": Words(_("The outlaw is"), _("It holds only for this one of the four.")),
            "playing": Words(_("The band includes"), _("All these outlaws are in the game.")),
            "exposed": Words(
                _("In the open, or hidden"),
                _("Whether the outlaw stands free in a clearing."),
                parts=(_("Is in the open"), _("Is not in the open")),
            ),
            "captive": Words(
                _("Captive, or free"), _("Whether the outlaw is held."), parts=(_("Is captive"), _("Is not captive"))
            ),
        },
        _("The board"): {
            "revealed": Words(_("These tiles are revealed"), _("Every one of them shows its back.")),
            "hidden": Words(_("These tiles are not revealed"), _("None of them shows its back.")),
            "touching": Words(_("The outlaw is at"), _("Free, and touching this tile or standing in this clearing.")),
            "manned": Words(_("An outlaw is at each of"), _("Tiles or clearings, each with a free outlaw at it.")),
            "nobody_in": Words(_("No outlaw is in"), _("This clearing is empty of outlaws.")),
            "guy_in": Words(_("Guy is in"), _("Guy of Gisbourne stands in this clearing.")),
            "sheriff_in": Words(_("The Sheriff is in"), _("The Sheriff stands in this clearing.")),
        },
        _("Counts and time"): {
            "tally_at_least": Words(_("A tally is at least"), _("One of your own counts has come this far.")),
            "tally_at_most": Words(_("A tally is at most"), _("One of your own counts is no higher than this.")),
            "hope_at_least": Words(_("Hope is at least"), _("The land has this much hope, or more.")),
            "hope_at_most": Words(_("Hope is at most"), _("The land has this much hope, or less.")),
            "hourglasses_at_least": Words(_("Hourglasses left, at least"), _("There is still this much time.")),
            "hourglasses_at_most": Words(_("Hourglasses left, at most"), _("Time is running short.")),
            "round_at_least": Words(_("From this round on"), _("The game has reached this round.")),
            "escaped_at_least": Words(_("Carriages escaped, at least"), _("So many have got away to the castle.")),
        },
        _("The game"): {
            "after": Words(_("This has happened"), _("At least once. Use it to teach a rule when it first matters.")),
            "variant": Words(_("The crest shows"), _("Which variant of the adventure is being played.")),
            "plus": Words(
                _("The + mode"), _("Whether wanted posters can turn the crest."), parts=(_("Is on"), _("Is off"))
            ),
        },
    }


def effects() -> Groups:
    return {
        _("Most used"): {
            "give": Words(_("Give the outlaw"), _("Items for whoever explores or fights here.")),
            "take": Words(_("Take away"), _("Items, from the outlaw or else from whoever has them.")),
            "set": Words(_("Set flags"), _("Note in secret that this happened, for a condition to ask later.")),
            "reveal": Words(_("Reveal tiles"), _("Turn them over, to show who or what is there.")),
            "leads": Words(_("Write leads in the journal"), _("Tell the players where to go next.")),
            "close_leads": Words(_("Cross out leads"), _("They are done with, and do not open again.")),
            "end": Words(_("End the adventure"), _("In victory or in defeat.")),
        },
        _("The story"): {
            "goal": Words(_("Change the goal"), _("The line that is always on screen.")),
            "clear": Words(_("Clear flags"), _("As if they had never been set.")),
            "tally": Words(_("Change a tally"), _("Add to one of your own counts, or take from it.")),
            "remember": Words(_("Remember in the campaign"), _("After a victory, later chapters know of this.")),
        },
        _("The board"): {
            "hide": Words(_("Hide tiles"), _("Turn them back to their front.")),
            "toggle": Words(_("Flip tiles"), _("The hidden ones are revealed, and the revealed ones hidden.")),
            "remove": Words(_("Remove tiles"), _("Take them out, to show the recess beneath.")),
            "hostile": Words(_("Turn tiles hostile"), _("They are revealed as special enemies, until beaten.")),
            "lay": Words(_("Lay marks"), _("Put pictures or names on the board.")),
            "lift": Words(_("Lift marks"), _("Take pictures or names off the board.")),
            "hour": Words(_("Change the light"), _("Day, dusk or night. It changes no rule.")),
        },
        _("Hope, time and the bag"): {
            "hope": Words(_("Change hope by"), _("Below zero, hope is lost.")),
            "hourglasses": Words(_("Change the hourglasses by"), _("Below zero, time is lost.")),
            "white_cubes": Words(_("Add white cubes"), _("They make fights easier.")),
            "violet_cubes": Words(_("Add violet cubes"), _("They make fights harder.")),
            "red_cubes": Words(_("Add red cubes"), _("For adventures with Friar Tuck and the Sheriff.")),
            "discs": Words(_("Add discs to the bag"), _("They are drawn in every round from now on.")),
        },
        _("Figures"): {
            "move_to": Words(_("Move the outlaw to"), _("A spot on the map.")),
            "board_wagon": Words(_("The outlaw climbs aboard"), _("Into the tile being explored, such as a wagon.")),
            "wagon_to": Words(_("Drive the wagon to"), _("This tile is hidden, that one revealed, and riders go too.")),
            "guy_to": Words(_("Put Guy at"), _("Guy of Gisbourne comes to a spot on the map.")),
            "guy_rides": Words(_("Guy rides"), _("He takes a ride at once.")),
            "guy_leaves": Words(_("Guy leaves"), _("He is taken off the board.")),
            "tuck_to": Words(_("Friar Tuck waits at"), _("He leaves whoever he is with, and waits at this spot.")),
            "sheriff_to": Words(_("Put the Sheriff at"), _("He comes to a spot on the map.")),
            "sheriff_rides": Words(_("The Sheriff rides"), _("He takes a ride once the book is closed.")),
            "sheriff_leaves": Words(_("The Sheriff leaves"), _("He is taken off the board.")),
        },
    }
