"""What a profile file holds. To keep one more thing, add a field with a default, named as it is on `Profile`."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from datetime import date
from typing import Any

from game.engine.bankroll import Currency, Purse
from game.engine.rules import MAX_SEATS
from game.engine.validity import why_not_table
from game.learn.course.progress import CourseProgress
from game.learn.ideas import Idea
from game.learn.mastery import MASTERED, Mastery, Skill
from game.learn.spaced import RESTS, Schedule
from game.learn.sprint import Medal
from game.profile.diary import Diary
from game.profile.logbook import Logbook
from game.profile.options import Options
from game.profile.party import NAME_LIMIT, Amount, Party
from game.profile.preferences import LARGEST_WINDOW, SMALLEST_WINDOW, SPEEDS, Preferences, can_bind
from game.profile.profile import Profile
from game.profile.tables import OwnTable
from game.profile.trophies import ALL_STARS, Trophy

VERSION = 1
_MOST_METERS = 32


@dataclass
class Progress:
    """What any run keeps."""

    course: CourseProgress = field(default_factory=CourseProgress)
    mastery: Mastery = field(default_factory=Mastery)
    schedule: Schedule = field(default_factory=Schedule)
    party: Party | None = None
    own_table: OwnTable = field(default_factory=OwnTable)


@dataclass
class Records:
    """What a run with chosen cards or balances neither reads nor stores, like the purses."""

    currency: Currency = Currency.GOLD
    hands_played: int = 0
    best_sprint: int = 0
    best_medal: Medal = Medal.NONE
    table_run: int = 0
    trophies: dict[Trophy, date] = field(default_factory=dict)
    diary: Diary = field(default_factory=Diary)
    logbook: Logbook = field(default_factory=Logbook)


@dataclass
class Funds:
    """Bets are not kept: each sitting starts at the first Ante, with no side bet."""

    balance: int
    # As on `Purse`.
    meters: dict[int, int] = field(default_factory=dict)


@dataclass
class Saved:
    version: int = VERSION
    settings: Preferences = field(default_factory=Preferences)
    purses: dict[Currency, Funds] = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)
    records: Records = field(default_factory=Records)


def restore(saved: Saved, profile: Profile, options: Options) -> None:
    """The profile takes the saved objects for its own."""
    _copy(saved.progress, profile)
    profile.rules = options.rules
    if profile.flagged:
        profile.own_table = OwnTable.of(options.rules)
    mastery = profile.mastery
    mastery.skills = {idea: mastery.skills.get(idea, Skill()) for idea in Idea}
    mastery.mistakes = deque(mastery.mistakes, Mastery().mistakes.maxlen)
    if options.staged:
        mastery.streak = mastery.best_streak = 0
        # What earlier sittings earned is no news.
        profile.award_standing()
        profile.unannounced.clear()
        return
    _copy(saved.records, profile)
    for kind, funds in saved.purses.items():
        purse = profile.purses[kind]
        purse.give(funds.balance - purse.balance)
        purse.meters = {start: at for start, at in funds.meters.items() if start != _flagged_meter(options)}
        profile.ledgers[kind].start = funds.balance


def capture(profile: Profile, settings: Preferences, found: Saved, options: Options) -> Saved:
    """What flags have overridden stays as it was `found`. The result shares objects with the profile."""
    progress = Progress(**_named(Progress, profile))
    if profile.flagged:
        progress.own_table = found.progress.own_table
    if not options.staged:
        purses = {kind: _funds(profile.purses[kind], found, options) for kind in profile.starts}
        return Saved(VERSION, settings, purses, progress, Records(**_named(Records, profile)))
    kept = found.progress.mastery
    progress.mastery = replace(profile.mastery, streak=kept.streak, best_streak=kept.best_streak)
    return Saved(VERSION, settings, found.purses, progress, found.records)


def faults(saved: Saved) -> Iterator[str]:
    """Where a value has the right type, but the game could not have written it."""
    settings, progress, records = saved.settings, saved.progress, saved.records
    mastery, party, passed = progress.mastery, progress.party or Party(), progress.course.certificate
    sides = zip(SMALLEST_WINDOW, settings.window, LARGEST_WINDOW, strict=True)
    sound = {
        "settings.speed": settings.speed in SPEEDS,
        "settings.effects_volume": 0 <= settings.effects_volume <= 100,
        "settings.music_volume": 0 <= settings.music_volume <= 100,
        "settings.window": all(least <= side <= most for least, side, most in sides),
        "settings.keys": all(map(can_bind, (*settings.keys, *settings.keys.values()))),
        "purses": Currency.CHIPS not in saved.purses
        and all(min(funds.balance, 0, *funds.meters.values()) == 0 for funds in saved.purses.values()),
        "progress.course.stars": all(0 <= stars <= ALL_STARS for stars in progress.course.stars.values()),
        "progress.course.certificate": passed is None or 0 <= passed.right <= passed.asked > 0,
        "progress.mastery": 0 <= mastery.streak <= mastery.best_streak
        and all(0 <= skill.level <= MASTERED and 0 <= skill.shakiness <= 1 for skill in mastery.skills.values()),
        "progress.schedule": all(0 <= rest.days <= RESTS[-1] for rest in progress.schedule.rests.values()),
        "progress.party": len(party.guests) <= MAX_SEATS and set(party.typed) == set(Amount),
        "progress.party.guests": all(len(guest.name) <= NAME_LIMIT for guest in party.guests),
        "progress.own_table": why_not_table(progress.own_table.rules) is None,
        "records": min(records.hands_played, records.best_sprint, records.table_run) >= 0,
        "records.currency": records.currency is not Currency.CHIPS,
        "records.logbook": records.logbook.sound,
        "records.diary": all(
            0 <= day.mistakes <= day.decisions > 0 and day.cost >= 0 for day in records.diary.days.values()
        ),
    }
    return (place for place, fine in sound.items() if not fine)


def _flagged_meter(options: Options) -> int | None:
    """`--jackpot METER` starts at METER every time."""
    return options.rules.jackpot.meter if options.rules.jackpot else None


def _funds(purse: Purse, found: Saved, options: Options) -> Funds:
    moved = {start: at for start, at in purse.meters.items() if start != _flagged_meter(options)}
    meters = found.purses.get(purse.currency, Funds(0)).meters | moved
    return Funds(purse.balance, dict(list(meters.items())[-_MOST_METERS:]))


def _named(section: type[Progress | Records], profile: Profile) -> dict[str, Any]:
    return {one.name: getattr(profile, one.name) for one in fields(section)}


def _copy(section: Progress | Records, profile: Profile) -> None:
    for one in fields(section):
        setattr(profile, one.name, getattr(section, one.name))
