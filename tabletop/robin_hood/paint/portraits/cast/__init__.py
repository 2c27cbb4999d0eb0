"""Everybody who has a portrait, by the name that adventures use after `portrait-`."""

from tabletop.robin_hood.paint.portraits.cast import castle, dale, forest, guests, outlaws, village

CAST = outlaws.PEOPLE | castle.PEOPLE | village.PEOPLE | forest.PEOPLE | dale.PEOPLE | guests.PEOPLE
