"""A made-up player who improves, to fill a profile for pictures and tests."""

from datetime import date, timedelta
from random import Random

from game.engine.settlement import Decision
from game.learn.ideas import ACE_KING_IDEAS, by_the_rules, idea_of
from game.learn.spaced import DailyReview
from game.profile.profile import Profile


def set_day(profile: Profile, day: date) -> None:
    profile.today = lambda: day


def study(profile: Profile, days: int, last: date, seed: int = 1) -> None:
    """A daily review on every other day, with fewer slips each time."""
    rng = Random(seed)
    for number in range(days):
        set_day(profile, last - timedelta(2 * (days - 1 - number)))
        review = DailyReview(rng, profile.schedule, profile.mastery, profile.today())
        for spot in review.spots():
            slip = rng.random() < (0.6 if idea_of(spot) in ACE_KING_IDEAS else 0.2) * (1 - number / days)
            raises = (by_the_rules(spot) is Decision.RAISE) != slip
            profile.record_answer(spot, review.answer(Decision.RAISE if raises else Decision.FOLD))
        profile.record_review(review)
    profile.unannounced.clear()
