"""What a profile file holds. To keep one more thing, add a field with a default, named as it is on `Profile`."""

from collections import deque
from dataclasses import dataclass, field, fields, replace
from datetime import date
from typing import Any

from game.engine.bankroll import Currency, Purse
from game.engine.settlement import BetKind, side_bets_of
from game.learn.course.progress import CourseProgress
from game.learn.ideas import Idea
from game.learn.mastery import Mastery, Skill
from game.learn.spaced import Schedule
from game.learn.sprint import Medal
from game.profile.diary import Diary
from game.profile.logbook import Logbook
from game.profile.options import Options
from game.profile.party import Party
from game.profile.preferences import Preferences
from game.profile.profile import Profile
from game.profile.tables import FROM_FLAGS, OwnTable
from game.profile.trophies import Trophy
from game.strategy.budget import Budget

_MOST_METERS = 32


@dataclass
class Progress:
    """Learning and set-ups, which are stored whatever flags the game was started with."""

    course: CourseProgress = field(default_factory=CourseProgress)
    mastery: Mastery = field(default_factory=Mastery)
    schedule: Schedule = field(default_factory=Schedule)
    party: Party | None = None
    casinos: list[OwnTable] = field(default_factory=list)
    budgets: dict[str, Budget] = field(default_factory=dict)


@dataclass
class Records:
    """Scores and trophies. They are neither loaded nor stored when flags chose the cards or the balances."""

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
    """What is stored of a purse. Bets are not: each launch starts at the first Ante, with no side bet."""

    balance: int
    # Jackpot meters, in hundredths of a chip, by the amount that each started at.
    meters: dict[int, int] = field(default_factory=dict)


@dataclass
class Saved:
    settings: Preferences = field(default_factory=Preferences)
    purses: dict[Currency, Funds] = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)
    records: Records = field(default_factory=Records)


def restore(saved: Saved, profile: Profile, options: Options) -> None:
    """Put what was loaded into `profile`. The objects are shared, not copied."""
    _copy(saved.progress, profile)
    profile.rules = options.rules
    mastery = profile.mastery
    mastery.skills = {idea: mastery.skills.get(idea, Skill()) for idea in Idea}
    mastery.mistakes = deque(mastery.mistakes, Mastery().mistakes.maxlen)
    if options.custom_start:
        mastery.streak = mastery.best_streak = 0
        # Trophies were not loaded. Award again, unannounced, those that the stored progress had already earned.
        profile.award_standing()
        profile.unannounced.clear()
        return
    _copy(saved.records, profile)
    for kind, funds in saved.purses.items():
        purse = profile.purses[kind]
        purse.give(funds.balance - purse.balance)
        purse.meters = {start: at for start, at in funds.meters.items() if start != _flagged_meter(options)}
        profile.ledgers[kind].start = funds.balance


def capture(profile: Profile, settings: Preferences, loaded: Saved, options: Options) -> Saved:
    """What to store now. Whatever a flag overrode keeps its `loaded` value. The objects are shared, not copied."""
    progress = Progress(**_named(Progress, profile))
    progress.budgets = {name: budget for name, budget in progress.budgets.items() if name != FROM_FLAGS}
    if not options.custom_start:
        purses = {kind: _funds(_after_folding(profile, kind), loaded, options) for kind in profile.starts}
        return Saved(settings, purses, progress, Records(**_named(Records, profile)))
    kept = loaded.progress.mastery
    progress.mastery = replace(profile.mastery, streak=kept.streak, best_streak=kept.best_streak)
    return Saved(settings, loaded.purses, progress, loaded.records)


def _flagged_meter(options: Options) -> int | None:
    """The meter of `--jackpot METER` starts at METER every time, so it is neither loaded nor stored."""
    return options.rules.jackpot.meter if options.rules.jackpot else None


def _after_folding(profile: Profile, kind: Currency) -> Purse:
    """Side bets are decided by the deal. They are stored as paid from then on, so a kill costs no more than a Fold."""
    purse, view = profile.purses[kind], profile.undecided
    if view and kind is profile.currency:
        purse = replace(purse, meters=dict(purse.meters))
        for bet in side_bets_of(view):
            purse.balance += bet.stake + bet.net
            if bet.kind is BetKind.JACKPOT and view.rules.jackpot:
                purse.move_meter(view.rules.jackpot, prize=bet.stake + bet.net)
    return purse


def _funds(purse: Purse, loaded: Saved, options: Options) -> Funds:
    moved = {start: at for start, at in purse.meters.items() if start != _flagged_meter(options)}
    meters = loaded.purses.get(purse.currency, Funds(0)).meters | moved
    return Funds(purse.balance, dict(list(meters.items())[-_MOST_METERS:]))


def _named(section: type[Progress | Records], profile: Profile) -> dict[str, Any]:
    return {one.name: getattr(profile, one.name) for one in fields(section)}


def _copy(section: Progress | Records, profile: Profile) -> None:
    for one in fields(section):
        setattr(profile, one.name, getattr(section, one.name))
