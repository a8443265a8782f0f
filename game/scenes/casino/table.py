"""The casino table's set-up."""

from functools import partial

from game.engine.table import Seat, Table
from game.language import Message, later
from game.profile.mode import Mode
from game.profile.session import TableSession
from game.profile.tables import CLASSIC, Listing
from game.scenes.casino.placard import FeltNotice
from game.scenes.casino.purses import Purses
from game.scenes.casino.signs import Signs
from game.scenes.context import Context
from game.scenes.lobby.booth import venue_of
from game.scenes.lobby.button import LobbyButton
from game.scenes.practice.table import practice_table
from game.scenes.table.betting import Betting
from game.scenes.table.layout import solo
from game.scenes.table.learning import Learning
from game.scenes.table.pays import PayTable
from game.scenes.table.recent import Recent
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt


def casino_table(context: Context, listing: Listing | None = None) -> TableScene:
    profile, name = context.profile, later("Caribbean Stud")
    listing = listing or profile.first_table
    profile.sit_at(listing)
    caption = "" if listing == CLASSIC else later("Table: {table}", table=Message(lambda: listing.label))
    door = LobbyButton(
        listing, caption, partial(casino_table, context), partial(practice_table, context, way_back=later("Back"))
    )
    table = Table(listing.rules, [Seat("You", profile.purses[profile.currency])], context.chance.shoe)
    panels = [SoloFelt(), Betting(), PayTable(), Signs(), door, Learning(FeltNotice(name)), Recent(), Purses()]
    session = TableSession(table, profile, Mode.TABLE)
    return TableScene(context, TableSetup(name, session, solo(table.rules), venue_of(listing), panels))
