"""Being remembered, the progress page and trophies, as a player meets them."""

import os
import threading
from datetime import date
from pathlib import Path

import pygame
import pytest

from game.engine.bankroll import Currency
from game.engine.deck import Shoe
from game.engine.parse import parse_deal
from game.engine.settlement import Decision
from game.learn.course.lessons import LESSONS
from game.learn.ideas import Idea, by_the_rules, idea_of
from game.profile.codec import decode
from game.profile.manager import ProfileManager, usual_file
from game.profile.options import Options
from game.profile.tables import TableId
from game.profile.trophies import Trophy, on_shelf
from game.scenes import settings, title
from game.scenes.course.runner import LessonScene
from game.scenes.progress import remembering
from game.scenes.progress.daily import DailyScene
from game.scenes.progress.remembering import Offer
from game.scenes.voyage.dock import Dock
from game.ui import assets, dialogs
from game.ui.intents import ACTIVATE, BACK, DISMISS
from game.views import keys
from tools.driver import Driver
from tools.hands import CLOSE_CALL, ROYAL
from tools.kills import stored
from tools.learner import set_day
from tools.legibility import covered, faults
from tools.tours.course import lesson_step
from tools.tours.lobby import mean
from tools.tours.voyage import play_port

RELEASED = (Path(__file__).parents[1] / "data/profile-0f161af.json").read_text()


@pytest.fixture
def launch(counted_once, data_folder):
    """Each launch closes the last one, and finds the data folder as that left it."""
    games = []

    def launch(*flags):
        while games:
            games.pop().close()
        games.append(Driver("--speed", "instant", *flags, size=None, data=data_folder))
        games[0].settle()
        return games[0]

    yield launch
    for game in games:
        game.close()


def after_a_fold(launch, *flags):
    game = launch("--start", "table", *flags)
    game.mean(keys.DEAL, keys.FOLD, BACK)
    return game


def gold(game):
    return game.context.profile.purses[Currency.GOLD].balance


def test_quit_offers_after_play_and_keeps_what_was_earned(launch):
    game = after_a_fold(launch)
    assert "Nothing is saved" in game.text
    game.click(title.Id.QUIT)
    assert game.on(Offer) and not usual_file().parent.exists()
    game.key_in(remembering.Id.YES)
    assert not game.stage.running
    game = launch()
    assert gold(game) == 9_990 and "Saved on this computer" in game.text


@pytest.mark.parametrize("how", ["no play", "guest", "window", "declined", "asked before"])
def test_other_ways_out_write_nothing(launch, data_folder, how):
    game = launch() if how == "no play" else after_a_fold(launch, *["--guest"] * (how == "guest"))
    game.step(pygame.Event(pygame.QUIT)) if how == "window" else game.click(title.Id.QUIT)
    if how == "declined":
        game.click(remembering.Id.NO)
    elif how == "asked before":
        game.mean(BACK)
        game.click(title.Id.QUIT)
    assert not game.stage.running
    assert gold(launch()) == 10_000 and list(data_folder.iterdir()) == []


def test_the_first_star_brings_one_offer_that_no_stray_key_answers(launch):
    game = launch("--start", "learn")
    game.context.profile.course.award("ranks", 2)
    game.hover((640, 20))
    game.wait(2)
    assert game.stage.news.showing.title == Trophy.FIRST_STAR.title
    game.press("space", "return")
    game.on(Offer)
    game.mean(BACK)
    game.context.profile.course.award("round", 1)
    game.wait(2)
    assert not game.stage.top.overlay and not usual_file().exists()


def test_the_switch_remembers_and_forget_me_asks_then_deletes(launch):
    game = launch()
    game.mean(keys.SETTINGS)
    game.click((settings.Id.SWITCH, "four_colour"), settings.Id.REMEMBER)
    game.resize((1000, 600))
    game = launch()
    assert game.context.preferences.four_colour and game.app.window.size == (1000, 600)
    game.mean(keys.SETTINGS)
    game.click(settings.Id.FORGET)
    game.press("return")
    assert usual_file().exists()
    game.click(settings.Id.REMEMBER, dialogs.Id.YES)
    assert "Nothing is saved" in game.text
    assert not launch().context.preferences.four_colour and list(usual_file().parent.iterdir()) == []


def test_a_lesson_goes_on_next_time_from_the_same_step_and_cards(launch):
    game = launch("--remember", "--start", "learn")
    game.click(LESSONS[0].title)
    for _ in range(2):
        game.settle()
        list(lesson_step(game, game.click, slip=False))
    step = game.on(LessonScene).step
    game = launch("--start", "learn")
    game.click(LESSONS[0].title)
    assert game.on(LessonScene).run.at == 2 and game.on(LessonScene).step == step


def test_a_notice_lasts_and_settings_still_tell_afterwards(launch):
    usual_file().parent.mkdir()
    usual_file().write_text('{"version": 99}')
    game = after_a_fold(launch)
    game.wait(12)
    assert "newer version" in game.text and "Nothing is saved" in game.text
    game.mean(DISMISS)
    assert "newer version" not in game.text
    game.mean(keys.SETTINGS)
    assert "newer version" in game.text


def test_the_ante_is_on_the_disk_as_gone_once_the_cards_show(launch):
    game = launch("--remember", "--start", "table")
    game.context.profile_manager.flush()
    game.mean(keys.DEAL)
    assert stored(usual_file()) == (0, 9_990, 0)
    game.mean(keys.RAISE)
    assert stored(usual_file()) == (1, gold(game), 0)


def test_a_side_bet_that_has_won_is_on_the_disk_as_closing_the_window_would_pay_it(launch, monkeypatch):
    # The --deal flag would keep the hand out of the profile.
    monkeypatch.setattr(Shoe, "deal", lambda *_: parse_deal("9c 8c 7c 6c 2c / Ad Qh Jd Td 9h"))
    game = launch("--remember", "--start", "table")
    game.mean(keys.TABLES)
    game.click(TableId.CARNIVAL.value)
    game.mean(ACTIVATE, keys.JACKPOT, keys.DEAL)
    game.context.profile_manager.flush()
    deciding = decode(usual_file().read_bytes()).saved.purses
    assert gold(game) == 10_000 - 10 - 1 and deciding[Currency.GOLD].balance == 10_000 - 10 - 1 + 50
    launch()
    assert decode(usual_file().read_bytes()).saved.purses == deciding


def store(text):
    usual_file().parent.mkdir()
    usual_file().write_text(text)


def test_the_released_profile_says_how_its_voyage_goes_on_and_marks_what_was_earlier(launch):
    store(RELEASED.replace('"fog"', '"storm"'))
    game = launch("--start", "voyage")
    assert "The Voyage has new rules. Your ship goes on from its port" in game.text
    game.click("Logbook", "Wins")
    assert "The earlier Voyage" in game.text and "Deckhand: won 0 of 1, 3 ports passed." in game.text
    game.context.preferences.keys = {}
    mean(game, BACK, keys.CONTINUE)
    assert {"Lantern Cove", "Port 4 of 7", "10 hands left"} <= set(game.text.splitlines())
    mean(game, keys.CHART, BACK)
    play_port(game)
    game = launch()
    game.click("Progress")
    game.click(next(widget.id for widget in game.stage.top.widgets() if "Trophies" in widget.label))
    assert (
        "won: Earlier Voyage: a port with no mistake." in game.description and "paid the last" not in game.description
    )


def test_a_second_copy_opens_at_the_dock_and_says_why(launch, data_folder):
    store(RELEASED)
    first = ProfileManager(Options())
    game = launch("--start", "voyage")
    first.close()
    assert game.on(Dock) and "Set sail" in game.text and "Another copy" in game.text


def test_the_notice_of_repairs_fits_at_its_longest(launch):
    store(RELEASED.replace('"first_star"', f'"{"long_name_" * 9}"').replace('"true_course"', '"x"'))
    game = launch()
    assert "2 bad values" in game.text and "profile.json.old-1." in game.text and not list(faults(game.frame))


def test_a_result_waits_for_the_disk_but_not_for_long(launch, monkeypatch):
    game, disk = launch("--remember", "--start", "table"), threading.Event()
    game.mean(keys.DEAL)
    game.context.profile_manager.flush()
    before, game.instant_disk = game.text, False
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(30))
    game.mean(keys.RAISE)
    assert game.controller.table.turn is None and game.text == before
    game.wait(0.3)
    assert game.text != before
    disk.set()


def test_a_trophy_waits_for_the_result_and_blocks_nothing(start):
    game = start(deal=ROYAL, speed="normal")
    game.mean(keys.DEAL)
    game.settle()
    game.mean(keys.RAISE)
    assert Trophy.ROYAL_FLUSH in game.context.profile.trophies
    for _ in game.frames(0.1):
        assert game.controller.board.finished or not game.stage.news.showing
    game.wait(0.5)
    assert Trophy.ROYAL_FLUSH.title in game.text
    game.mean(keys.DEAL)
    assert game.controller.table.turn == 0
    game.wait(5)
    assert Trophy.ROYAL_FLUSH.title not in game.text


@pytest.mark.parametrize(
    ("screen", "deal", "key", "won"),
    [
        ("table", "As Kh 9d 8c 3s / 5d Qc 9h 4s 2d", keys.FOLD, [Trophy.WISE_FOLD]),
        ("table", CLOSE_CALL, keys.FOLD, []),
        ("table", "As Kh Qd Jc 3s / Ad Kc 9h 4s 2d", keys.RAISE, [Trophy.THIN_WIN]),
        ("table", "9c 8c 7c 6c 5c / Ad Qh Jc Td 9h", keys.RAISE, [Trophy.STRAIGHT_FLUSH]),
        ("practice", ROYAL, keys.RAISE, []),
    ],
)
def test_what_a_hand_wins(start, screen, deal, key, won):
    game = start(screen, deal=deal)
    game.mean(keys.DEAL, key)
    assert list(game.context.profile.trophies) == won


def test_each_trophy_has_a_drawing_of_its_own():
    drawings = {(assets.folder() / f"{trophy.art}.svg").read_text() for trophy in on_shelf(())}
    assert len(drawings) == len(on_shelf(())) == len(list((assets.folder() / "trophies").iterdir()))


def test_a_daily_review_feeds_the_plots_and_names_the_weakest_idea(start):
    game = start(None)
    game.click(title.Id.PROGRESS)
    assert "A short mix of hands" in game.text
    game.mean(keys.CONTINUE)
    review = game.on(DailyScene).review
    slip = next(spot for spot in review.spots() if idea_of(spot) is Idea.PAIR)
    for spot in review.spots():
        game.mean(keys.RAISE if (by_the_rules(spot) is Decision.RAISE) != (spot is slip) else keys.FOLD)
        assert ("Raise is better" in game.text) == (spot is slip)
        game.mean(keys.CONTINUE)
    assert "14 of 15 right" in game.text and Trophy.CLEAN_REVIEW not in game.context.profile.trophies
    game.mean(keys.CONTINUE)
    cost = float(100 * sum(graded.cost for graded in review.grades) / 15)
    assert {"93%", f"{cost:.1f}", f"Your weakest idea is “{Idea.PAIR.label}”."} <= set(game.text.splitlines())
    assert "due tomorrow" in game.text


def test_ideas_rest_after_a_review_that_ends_past_midnight(start):
    game = start(None)
    set_day(game.context.profile, date(2027, 3, 1))
    game.click(title.Id.PROGRESS)
    game.mean(keys.CONTINUE)
    review = game.on(DailyScene).review
    for spot in review.spots():
        game.mean(keys.RAISE if by_the_rules(spot) is Decision.RAISE else keys.FOLD)
        set_day(game.context.profile, date(2027, 3, 1 + review.over))
        game.mean(keys.CONTINUE)
    assert game.text.count("review in 3 days") == len(Idea) and "in 2 days" not in game.text


def test_news_of_a_trophy_covers_no_control_or_result(start):
    game = start(deal=ROYAL)
    game.press("space", "r")
    game.wait(0.5)
    assert "TROPHY" in game.text and "Settings" in game.text and not list(covered(game.frame))
