"""The colours that several pictures share."""

INK = "#1c181c"
PAPER = "#ecdfc0"
IVORY = "#fbf3df"
LACQUER = "#3c100e"
PANEL = "#1c1416"
GOLD = "#cfa552"
PALE_GOLD = "#f8e4a8"
RED = "#b8322a"
BLUE = "#2a5690"
JADE = "#3c8c6c"

KANJI = {RED: "赤", BLUE: "青"}
