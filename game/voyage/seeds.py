"""A run's seed: a short code that can be read out, typed and copied."""

import re
from datetime import date
from random import Random

from game.engine.typed import InputError, NormalizedText
from game.language import _

LENGTH, LONGEST = 6, 12
SEED_PATTERN = f"[A-Z0-9]{{1,{LONGEST}}}"
# No letter that is taken for a digit, and no vowel, so that a code spells no word.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"


def stream(seed: str, *purpose: object) -> Random:
    """Each deck, offer and fork has its own, so that no choice moves another."""
    return Random(" ".join(map(str, (seed, *purpose))))


def new_seed(rng: Random) -> str:
    return "".join(rng.choices(_ALPHABET, k=LENGTH))


def daily_seed(day: date) -> str:
    return new_seed(stream("daily", day.isoformat()))


def parse_seed(text: str) -> str:
    """Any short word or number is a seed. Case, spaces and hyphens make no difference."""
    typed = NormalizedText(text)
    seed = re.sub(r"""[ \-#'"“”]""", "", typed.plain).upper()
    if not seed:
        raise InputError(_("Type a seed, such as K7PM2X."))
    if not re.fullmatch(SEED_PATTERN, seed):
        raise InputError(
            _(
                "{typed} is not a seed: use up to {longest} letters from A to Z and digits.",
                typed=typed.quote(),
                longest=LONGEST,
            )
        )
    return seed
