"""What a stored value must be for the game to work with it. Tuning has no place here: no price, toll or charm's effect.

Each key is a place in the profile file, where `*` stands for any name or position.
"""

import math
from collections.abc import Callable
from typing import Any

from game.engine.bankroll import Currency
from game.engine.rules import MAX_SEATS
from game.engine.validity import why_not_table
from game.language.letters import too_long
from game.learn.mastery import MASTERED
from game.profile.party import NAME_LIMIT, Amount
from game.profile.preferences import LARGEST_WINDOW, SMALLEST_WINDOW, SPEEDS, can_bind
from game.profile.tables import why_not_name
from game.profile.trophies import ALL_STARS
from game.voyage.run import is_valid

# A number outside its range is moved to the nearer end.
USUAL_RANGE = 0, math.inf
RANGES: dict[str, tuple[float, float]] = {
    "settings.effects_volume": (0, 100),
    "settings.music_volume": (0, 100),
    "progress.course.stars.*": (0, ALL_STARS),
    "progress.mastery.skills.*.level": (0, MASTERED),
    "progress.mastery.skills.*.shakiness": (0, 1),
    "progress.schedule.rests.*.days": (0, 366),
    "records.logbook.run.levels.*": (0, 999),
    "records.logbook.run.visit.hands_left": (0, 99),
    "records.logbook.run.visit.raises_left": (0, 99),
}

# A value that fails its check is dropped. One with parts loses only the parts that make it fail.
CHECKS: dict[str, Callable[[Any], bool]] = {
    "settings.speed": lambda speed: speed in SPEEDS,
    "settings.window": lambda size: all(SMALLEST_WINDOW[n] <= size[n] <= LARGEST_WINDOW[n] for n in (0, 1)),
    "settings.keys": lambda keys: all(map(can_bind, (*keys, *keys.values()))),
    "purses": lambda purses: Currency.CHIPS not in purses,
    "progress.course.certificate": lambda passed: passed.right <= passed.asked > 0,
    "progress.course.last_exam": lambda exam: exam.right <= exam.asked > 0,
    "progress.mastery": lambda mastery: mastery.streak <= mastery.best_streak,
    "progress.party.guests": lambda guests: len(guests) <= MAX_SEATS,
    "progress.party.guests.*.name": lambda name: not too_long(name, NAME_LIMIT),
    "progress.party.typed": lambda typed: set(typed) == set(Amount),
    "progress.casinos": lambda casinos: len({casino.name for casino in casinos}) == len(casinos),
    "progress.casinos.*": lambda casino: not (why_not_table(casino.rules) or why_not_name(casino.name, ())),
    "progress.budgets.*": lambda budget: budget.is_valid,
    "records.currency": lambda currency: currency is not Currency.CHIPS,
    "records.diary.days.*": lambda day: day.mistakes <= day.decisions > 0,
    "records.logbook.records.*.*": lambda record: record.won <= record.sailed,
    "records.logbook.days.*": lambda record: record.won <= record.sailed,
    "records.logbook.run": is_valid,
    # As many as the screens have room for.
    "records.logbook.run.charms": lambda charms: len(charms) <= 6,
    "records.logbook.run.tools": lambda tools: len(tools) <= 2,
    "records.logbook.run.offer": lambda offer: len(offer.charms) <= 3 and len(offer.wares) <= 8,
}
