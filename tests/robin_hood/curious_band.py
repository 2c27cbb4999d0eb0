"""A band that asks everybody everything before it gets on with the story, and so gathers the most clues."""

import random

import tabletop
from tabletop.robin_hood.rules.play import story_pages
from tabletop.robin_hood.rules.position import Turn


def clues_in(position):
    return [clue.lead for clue in position.journal if clue.open and (clue.lead.riddle or not clue.lead.tiles)]


def length_of_clues(position):
    return sum(len(lead.text) + 20 for lead in clues_in(position))


def with_most_clues(adventure, variant):
    """The position with the longest open riddles and clues. Nobody walks, and no time passes."""
    play = tabletop.new_game("robin-hood", seed=1, players=4, adventure=adventure, variant=variant).state.play
    position, dice, seen = play.position, random.Random(1), []

    def read_on():
        for _page in range(30):
            seen.append(position.copy())
            if position.ending:
                return
            if position.page:
                fresh = [number for number, offer in enumerate(position.page.offers, 1) if not offer.tried]
                story_pages.choose(play, dice.choice(fresh)) if fresh else story_pages.close(play)
            elif play.secrets.to_read or story_pages.queue_unprompted(play):
                story_pages.open_next_page(play)
            else:
                return

    def visit(tile):
        if position.faces[tile].question and not position.ending:
            position.turn = Turn(0)
            story_pages.explore(play, dice.randrange(4), tile)
            read_on()

    def story():
        leads = [clue.lead for clue in position.journal if clue.open and clue.lead.tiles]
        return sorted((lead for lead in leads if lead.riddle or not lead.optional), key=lambda lead: lead.riddle)

    read_on()
    for _step in range(8):
        for tile in [*position.faces] * 2:
            if position.faces[tile].question and not any(tile in lead.tiles for lead in story()):
                visit(tile)
        if position.ending or not (errands := [lead for lead in story() if lead.task == "explore"]):
            break
        visit(dice.choice(errands[0].tiles))
    return max(seen, key=length_of_clues)
