"""Works on the Map page by its millimetres, through the window's own events."""

import pygame

from tabletop.robin_hood.editing.address import MAP
from tabletop.robin_hood.editing.reading import board_of
from tests.robin_hood.workshop.bench import bench_of, open_workshop


class MapAuthor:
    def __init__(self, launch, template="meadow", **options):
        self.player = open_workshop(launch, template, **options)
        self.bench = bench_of(self.player)
        self.draft, self.page = self.bench.draft, self.bench.page

    @property
    def board(self):
        return board_of(self.draft)

    @property
    def selected(self):
        return self.page.selection.address

    def written(self, *keys):
        address = MAP
        for key in keys:
            address /= key
        return self.draft.get(address)

    def pixel(self, at):
        return tuple(round(part) for part in self.page.scene.camera.to_screen(at))

    def card(self, shelf, offer):
        self.player.click(shelf)
        return self.bench.find(("offer", offer))

    def take(self, shelf, offer):
        self.player.click_on(self.card(shelf, offer))

    def click(self, *places):
        for at in places:
            self.player.click_at(self.pixel(at))

    def right_click(self, at):
        self.player.right_click_at(self.pixel(at))

    def press_and_move(self, start, *places):
        self.player.move(self.pixel(start))
        self.player.send(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=pygame.BUTTON_LEFT)
        for at in places:
            self.player.move(self.pixel(at))

    def release(self, at):
        self.player.send(pygame.MOUSEBUTTONUP, pos=self.pixel(at), button=pygame.BUTTON_LEFT)

    def drag(self, *places):
        self.press_and_move(*places)
        self.release(places[-1])

    def place(self, shelf, offer, *places):
        self.take(shelf, offer)
        self.click(*places)

    def steps_to_undo(self):
        count = 0
        while self.draft.can_undo:
            self.draft.undo()
            count += 1
        return count
