"""A person with a phone, who goes by what its page shows. The app's window is stepped whenever they wait."""

import os
from pathlib import Path

from tests.phones.guests import until

WIDTH, HEIGHT = 360, 740
# A sleeping phone's socket stays open, and hears nothing.
_NOTE_SOCKETS = """
    window.WebSocket = class extends WebSocket { constructor(url) { super(url); window.lastSocket = this; } };
"""
_FAULTS = """() => [...document.querySelectorAll("#app *")].flatMap((part) => {
    const box = part.getBoundingClientRect();
    if (!box.width || part.closest(".counts .words, .tiles .words")) return [];
    return [
        (box.left < -1 || box.right > innerWidth + 1) && "sticks out",
        part.matches("main") && part.scrollWidth > part.clientWidth && "scrolls sideways",
        part.matches("button, input, select") && Math.min(box.width, box.height) < 44 && "is too small to tap",
        part.matches("nav button") && part.scrollHeight > part.clientHeight && "has no room for its word",
        part.matches("img") && !part.naturalWidth && "has no picture",
    ].filter(Boolean).map((fault) => `${part.outerHTML.slice(0, 120)} ${fault}`);
})"""


class Handset:
    def __init__(self, browser, player, link, script="", locale="en-GB"):
        viewport = {"width": WIDTH, "height": HEIGHT}
        context = browser.new_context(
            viewport=viewport, locale=locale, is_mobile=True, has_touch=True, reduced_motion="reduce"
        )
        context.add_init_script(_NOTE_SOCKETS + script)
        self.player, self.page, self.errors = player, context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Security Policy" in line.text and self.errors.append(line.text))
        self._fingers = context.new_cdp_session(self.page)
        self.page.goto(link)

    # Looking

    def text(self, selector="#app"):
        return " ".join(self.page.locator(selector).all_text_contents())

    def until(self, condition):
        def holds():
            self.player.settle()
            return condition()

        return until(self.player, holds)

    def sees(self, words, selector="#app"):
        self.until(lambda: words in self.text(selector))
        return self

    def check(self, name):
        """Nothing sticks out or is too small. TABLETOP_SHOTS names a folder for a picture of it."""
        self.until(lambda: self.page.evaluate("[...document.images].every((image) => image.complete)"))
        self.page.evaluate("document.fonts.ready")
        if folder := os.environ.get("TABLETOP_SHOTS"):
            self.page.screenshot(path=Path(folder) / f"phone-{name}.png", animations="disabled")
        assert self.page.evaluate(_FAULTS) == []
        return self

    # Tapping

    def tap(self, words="", within="#app", index=0):
        """The button that says this, once it is there and the page takes taps."""
        button = self.page.locator(f"{within} button:enabled", has_text=words).nth(index)
        self.until(lambda: button.count() and not self.page.locator("[aria-busy=true]").count())
        button.tap()
        return self

    def go_on_to(self, words):
        """Past whatever the big screen is waiting at."""
        self.until(lambda: words in self.text() or "Go on" in self.text(".dock"))
        return self.sees(words) if words in self.text() else self.check("go-on").tap("Go on", ".dock").sees(words)

    def pick(self, group, words):
        return self.tap(words, f'section[aria-label^="{group}"]')

    def open(self, tab):
        return self.tap(tab, "nav")

    def sit(self, seat):
        self.tap(within=".seats", index=seat)
        self.until(lambda: self.player.controls("Allow") or self.player.app.phones.has_phone(seat))
        if self.player.controls("Allow"):
            self.sees("Allow it on the big screen")
            self.player.click("Allow")
        return self.sees("Pad", "nav")

    def choose_language(self, name):
        self.page.locator(".language select").select_option(label=name)
        return self

    def sleep(self):
        self.page.evaluate("lastSocket.onmessage = lastSocket.onclose = lastSocket.send = () => {}")

    def wake(self):
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    # The touch pad

    def touch(self, kind, *offsets):
        """Fingers, by their offsets from the middle of the pad."""
        if kind == "Start":  # only then, since a finger that dawdles begins a drag
            self._pad = self.page.locator(".surface").bounding_box()
        box = self._pad
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        points = [{"id": number, "x": x + right, "y": y + down} for number, (right, down) in enumerate(offsets)]
        self._fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def point_at(self, pixel, within=12):
        """Strokes the pad until the big screen's pointer is there."""
        pointer, unit = self.player.window.input.virtual_pointer, self.player.window.unit
        for _stroke in range(60):
            start = pointer.place
            right, down = ((goal - now) / unit for goal, now in zip(pixel, start, strict=True))
            if (distance := abs(complex(right, down))) * unit <= within:
                return
            share = max(9.5, min(120, distance / 4)) / distance
            self.touch("Start", (0, 0))
            self.touch("Move", (right * share, down * share))
            self.touch("End")
            self.until(lambda start=start: pointer.place != start)
        raise AssertionError("the pointer never got there")

    def tap_pad(self):
        self.page.locator(".surface").tap()
