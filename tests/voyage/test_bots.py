from game.strategy.actions import actions_for
from game.voyage.chart import Level
from game.voyage.ending import ending_of, is_valid
from tools import balance
from tools.bots import Bot, Buying, Counts, best, habits


def test_the_bots_shared_counts_give_the_games_own_best_action():
    counts = Counts()

    def checked(view, counts):
        values = dict(actions_for(view))
        assert all(value == float(values[action]) for action, value in counts.values(view).items())
        return best(view, counts)

    for buying in Buying:
        run = Bot(checked, buying).play("BOTS", Level.EASY, counts)
        assert run.over and is_valid(run) and ending_of(run).costliest == ()


def test_habits_leave_decisions_to_learn_from():
    for slip in (slips := ending_of(Bot(habits, Buying.RANDOM).play("BOTS", Level.EASY, Counts())).costliest):
        values = dict(actions_for(slip.view))
        assert slip.cost == (values[slip.best] - values[slip.chosen]) * slip.view.ante > 0
    assert len(slips) == 3


def test_the_balance_table_has_a_row_for_each_player():
    report = "\n".join(balance.players(["T1"]))
    assert report.count("| middle |") == 4 and "Real decisions" in report
