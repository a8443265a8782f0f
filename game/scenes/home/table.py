"""The home table's set-up."""

from collections.abc import Sequence

from game.engine.bankroll import Currency, Purse
from game.engine.rules import Rules
from game.engine.table import Seat, Table
from game.profile.party import Guest, place_computer_bets
from game.scenes.context import Context
from game.scenes.home.host import Host
from game.scenes.home.seats import Seats
from game.scenes.home.standings import Standings
from game.scenes.table.betting import Betting
from game.scenes.table.layout import ring
from game.scenes.table.learning import Learning
from game.scenes.table.pays import PayTable
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup


def home_table(context: Context, guests: Sequence[Guest], rules: Rules, chips: int) -> TableScene:
    table = Table(rules, [Seat(guest.name, Purse(Currency.CHIPS, chips, chips)) for guest in guests], context.shoe)
    place_computer_bets(table, guests)
    setup = TableSetup(
        "Home game",
        table,
        ring(len(guests)),
        [Host(guests), Seats(guests), Betting(), PayTable(), Learning(Standings(guests))],
        mode="home",
        house_rules=True,
        way_back="‹ Leave",
        computers={seat: guest.character.strategy for seat, guest in enumerate(guests) if guest.character},
        farewell=lambda: "The game ends, and its standings are not kept." if table.rounds else None,
    )
    return TableScene(context, setup)
