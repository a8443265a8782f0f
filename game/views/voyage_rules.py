"""The Voyage's page of the rules, for the Sloop as Mate. Its figures come from the Voyage's own data."""

from game.engine.hands import Category
from game.learn.blocks import Block, Page, Paragraph, TextTable, numbered
from game.voyage.charms import Charm
from game.voyage.chart import PORTS
from game.voyage.house_rules import Boss
from game.voyage.port_rules import INTEREST_ON, PortRules
from game.voyage.wares import LEVEL_CHIPS, LEVEL_ODDS, SeaChart, Tool, pays_at

_RULES = PortRules()


def voyage_page() -> Page:
    facts = {"Ports": PORTS, "Hands at a port": _RULES.hands, "Raises": _RULES.raises, "Charms to find": len(Charm)}
    sections = {"A port": _port(), "A hand's worth": _worth(), "The market": _market(), "Bosses": _bosses()}
    return Page([(name, str(value)) for name, value in facts.items()], sections)


def _port() -> list[Block]:
    return [
        Paragraph(
            f"Win the port's toll within {_RULES.hands} hands, with {_RULES.raises} Raises. The tally starts at "
            "nothing and never falls. Ships, charms and house rules change these figures."
        ),
        *numbered(
            f"You get five cards, and the dealer shows one. Swap up to {_RULES.swap_size} cards, once, for free.",
            "Raise or Fold. A Fold costs only the hand.",
            f"After a Raise the dealer turns the cards over, and qualifies with {_RULES.qualifier.label} or better.",
        ),
        TextTable(
            [
                ("After a Raise", "You are paid", "The Raise"),
                ("The dealer does not qualify", "what the hand is worth", "comes back"),
                ("You beat the dealer", f"{_RULES.win_times} times that", "is spent"),
                ("A tie", "nothing", "comes back"),
                ("The dealer wins", "nothing", "is spent"),
            ],
            (0.4, 0.35, 0.25),
        ),
        Paragraph(
            "If the hands or the Raises run out first, a plank breaks, and you try the port again after a market. "
            f"A ship with no plank left sinks. {PORTS} tolls win, and you may then sail on."
        ),
    ]


def _worth() -> list[Block]:
    pays = ((kind.label, *map(str, pays_at(kind, 1))) for kind in reversed(Category))
    return [
        Paragraph(
            "A hand is worth chips × odds × boost. Its type gives chips and odds. Charms and marked cards add to "
            "those, and then multiply the boost, which is rounded up to a quarter. All five cards count."
        ),
        TextTable([("Type, at level 1", "Chips", "Odds"), *pays], (0.4, 0.3, 0.3)),
        Paragraph(
            "Charms that bend a hand work for you alone. A hand that is both a Straight and a Flush is a Straight "
            "Flush. A Full House contains a pair, Two Pair and Three of a Kind."
        ),
    ]


def _market() -> list[Block]:
    charts = ((chart.title, ", ".join(category.label for category in chart.categories)) for chart in SeaChart)
    return [
        Paragraph(
            f"A toll earns {_RULES.toll_pearls} Pearls, and each spare hand one more. Every {INTEREST_ON} Pearls that "
            f"you have saved earn one, up to {_RULES.most_interest}."
        ),
        Paragraph(
            f"The ship holds {_RULES.hold} charms and {_RULES.tool_places} tools. Work on the deck marks cards, or "
            f"throws them overboard. A sea chart adds a level, which is +{LEVEL_CHIPS} chips and +{LEVEL_ODDS} odds."
        ),
        TextTable([("Sea chart", "It raises"), *charts], (0.3, 0.7)),
        TextTable([("Tool", "Used once, in a hand"), *((tool.title, tool.words) for tool in Tool)], (0.3, 0.7)),
    ]


def _bosses() -> list[Block]:
    return [
        Paragraph("Ports 3, 5 and 7 have a boss. The chart shows who they are from the start."),
        TextTable([("Boss", "Rule"), *((boss.title, boss.words) for boss in Boss)], (0.2, 0.8)),
    ]
