"""The home table's set-up."""

from game.language import _, later
from game.scenes.context import Context
from game.scenes.home.evening import Evening
from game.scenes.home.host import EveningBetting, Host
from game.scenes.home.pad_seats import PadSeats
from game.scenes.home.peeking import Peeking
from game.scenes.home.phone_panel import PhonePanel
from game.scenes.home.phone_seats import PhoneSeats
from game.scenes.home.seats import Seats
from game.scenes.home.standings import Standings
from game.scenes.rules import Tab
from game.scenes.table.layout import ring
from game.scenes.table.learning import Learning
from game.scenes.table.pays import PayTable
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.venue import CLUBHOUSE


def home_table(context: Context, evening: Evening) -> tuple[TableScene, PhoneSeats]:
    """The scene, and what the phones play it through."""
    host = Host(evening)
    panels = [
        host,
        Seats(evening),
        PadSeats(),
        Peeking(),
        EveningBetting(host),
        PayTable(),
        Learning(Standings(evening)),
    ]
    setup = TableSetup(
        later("Home game"),
        evening.session,
        ring(len(evening.guests)),
        CLUBHOUSE,
        panels,
        rules_tab=Tab.HOME,
        way_back=later("Leave"),
        farewell=lambda: _("The game ends, and its standings are not kept.") if evening.table.rounds else None,
    )
    scene = TableScene(context, setup)
    phone_seats = PhoneSeats(evening, scene)
    if context.phones.room:
        panels.append(PhonePanel(evening, phone_seats))
    return scene, phone_seats
