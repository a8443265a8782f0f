"""The home table's set-up."""

from collections.abc import Sequence

from game.engine.bankroll import Currency, Purse
from game.engine.rules import Rules
from game.engine.table import Seat, Table
from game.profile.mode import Mode
from game.profile.party import Guest
from game.profile.session import TableSession
from game.scenes.context import Context
from game.scenes.home.host import EveningBetting, Host
from game.scenes.home.pad_seats import PadSeats
from game.scenes.home.peeking import Peeking
from game.scenes.home.seats import Seats
from game.scenes.home.standings import Standings
from game.scenes.rules import Tab
from game.scenes.table.layout import ring
from game.scenes.table.learning import Learning
from game.scenes.table.pays import PayTable
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.venue import CLUBHOUSE


def home_table(context: Context, guests: Sequence[Guest], rules: Rules, chips: int, rounds: int) -> TableScene:
    computers = {seat: guest.character.temperament for seat, guest in enumerate(guests) if guest.character}
    seats = [Seat(guest.name, Purse(Currency.CHIPS, chips, chips, buys_in=bool(guest.character))) for guest in guests]
    table = Table(rules, seats, context.chance.shoe)
    host = Host(guests, rounds)
    setup = TableSetup(
        "Home game",
        TableSession(table, context.profile, Mode.HOME, computers),
        ring(len(guests)),
        CLUBHOUSE,
        [host, Seats(guests), PadSeats(), Peeking(), EveningBetting(host), PayTable(), Learning(Standings(guests))],
        rules_tab=Tab.HOME,
        way_back="Leave",
        farewell=lambda: "The game ends, and its standings are not kept." if table.rounds else None,
    )
    return TableScene(context, setup)
