"""What a phone may ask of the server. docs/players/phones.md states these."""

LARGEST_MESSAGE = 4096
"""Bytes."""
MESSAGES_A_SECOND = 120
DECISIONS_A_SECOND = 10
"""Messages other than the touch pad's. Each may cost the drawing loop a few milliseconds."""
BURST = 3
"""Seconds' worth of messages that may come at once, as they do when the Wi-Fi has stalled."""
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 128, 64
"""A browser opens about six to fetch a page."""
MOST_PHONES = 12
MOST_UNSENT = 64
"""Messages. A phone that falls further behind is dropped, and is sent the whole state when it comes back."""
SECONDS_TO_SAY_HELLO = 10
SECONDS_TO_FETCH = 20
WRONG_CODES = 5
DAYS_REMEMBERED = 30
"""How long after it last joined a phone may come back without scanning."""
