"""The balance in docs/voyage.md was measured with this tuning. After changing it, measure again and update the sum."""

from zlib import crc32

from game.voyage import chart, market, port_rules, voyage, wares
from game.voyage.charm_kinds import Rarity
from game.voyage.charms import Charm
from game.voyage.house_rules import Boss, HouseRule
from game.voyage.ships import Level, Ship
from tests.voyage.runs import at_table
from tests.voyage.test_voyage import pass_port


def test_the_tuning_is_that_which_was_measured():
    effects = [one.words for kind in (Charm, HouseRule, Boss, Ship, Level, wares.Tool, wares.Work) for one in kind]
    figures = [(charm.kind.name, charm.rarity.name, charm.needs.name) for charm in Charm]
    figures += [*((one.price, one.weight) for one in Rarity), [rule.toll for rule in (*HouseRule, *Boss)]]
    figures += [*(level.tolls for level in Level), port_rules.PortRules()]
    for module in (chart, market, port_rules, voyage, wares):
        figures += (value for name, value in vars(module).items() if name.isupper() and type(value) in (int, float))
    figures += wares.FIRST_CHIPS, wares.FIRST_ODDS
    assert crc32(repr((effects, figures)).encode()) == 518769426


def test_a_seed_gives_the_same_cards_ports_and_wares():
    sailing, met = at_table(seed="K7PM2X"), []
    for _ in range(9):
        met += sailing.run.shuffled(), sailing.run.visit.toll
        pass_port(sailing)
        if sailing.run.over:
            sailing.sail_on()
        met += (
            [ware.name for ware in sailing.market.wares],
            [(one.port.name, one.rule.name, one.prize.name) for one in sailing.fork],
        )
        sailing.sail(sailing.fork[0])
    assert crc32(repr(met).encode()) == 4035581137
