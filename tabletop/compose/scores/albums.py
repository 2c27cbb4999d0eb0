"""Every score."""

from tabletop.compose.scores import hasha, launcher, robin_hood, scythe

SCORES = [*launcher.SCORES, *robin_hood.SCORES, *hasha.SCORES, *scythe.SCORES]
