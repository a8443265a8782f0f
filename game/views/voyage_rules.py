"""The Voyage's page of the rules, for the Sloop as Mate. Its figures come from the Voyage's own data."""

from game.engine.hands import Category
from game.language import _, pgettext
from game.learn.blocks import Block, Page, Paragraph, TextTable, numbered
from game.voyage.charms import Charm
from game.voyage.chart import PORTS
from game.voyage.house_rules import Boss
from game.voyage.port_rules import INTEREST_ON, PortRules
from game.voyage.wares import LEVEL_CHIPS, LEVEL_ODDS, Tool, pays_at

_RULES = PortRules()


def voyage_page() -> Page:
    facts = {
        _("Ports"): PORTS,
        _("Hands at a port"): _RULES.hands,
        _("Raises"): _RULES.raises,
        _("Charms to find"): len(Charm),
    }
    sections = {_("A port"): _port(), _("A hand's worth"): _worth(), _("The market"): _market(), _("Bosses"): _bosses()}
    return Page([(name, str(value)) for name, value in facts.items()], sections)


def _port() -> list[Block]:
    return [
        Paragraph(
            _(
                "Win the port's toll within {hands} hands, with {raises} Raises. The tally starts at nothing and "
                "never falls. Ships, charms and house rules change these figures.",
                hands=_RULES.hands,
                raises=_RULES.raises,
            )
        ),
        *numbered(
            _(
                "You get five cards, and the dealer shows one. Swap up to {swap_size} cards, once, for free.",
                swap_size=_RULES.swap_size,
            ),
            _("Raise or Fold. A Fold costs only the hand."),
            _(
                "After a Raise the dealer turns the cards over, and qualifies with {qualifier} or better.",
                qualifier=_RULES.qualifier.label,
            ),
        ),
        TextTable(
            [
                (_("After a Raise"), _("You are paid"), _("The Raise")),
                (_("The dealer does not qualify"), _("what the hand is worth"), _("comes back")),
                (_("You beat the dealer"), _("{win_times} times that", win_times=_RULES.win_times), _("is spent")),
                (_("A tie"), _("nothing"), _("comes back")),
                (_("The dealer wins"), _("nothing"), _("is spent")),
            ],
            (0.4, 0.35, 0.25),
        ),
        Paragraph(
            _(
                "If the hands or the Raises run out first, a plank breaks, and you try the port again after a market."
                " A ship with no plank left sinks. {ports} tolls win, and you may then sail on.",
                ports=PORTS,
            )
        ),
        Paragraph(_("Making a boss's toll mends one broken plank.")),
    ]


def _worth() -> list[Block]:
    pays = ((kind.label, *map(str, pays_at(kind, 1))) for kind in reversed(Category))
    return [
        Paragraph(
            _(
                "A hand is worth chips × odds × boost. Its type gives chips and odds. Charms and marked cards add to "
                "those, and then multiply the boost, which is rounded up to a quarter. All five cards count."
            )
        ),
        TextTable(
            [(_("Type, at level 1"), pgettext("factor", "Chips"), pgettext("factor", "Odds")), *pays], (0.4, 0.3, 0.3)
        ),
        Paragraph(
            _(
                "Charms that bend a hand work for you alone. A hand that is both a Straight and a Flush is a Straight"
                " Flush. A Full House contains a pair, Two Pair and Three of a Kind."
            )
        ),
    ]


def _market() -> list[Block]:
    return [
        Paragraph(
            _(
                "A toll earns {toll_pearls} Pearls, and each spare hand one more. Every {interest_on} Pearls that you"
                " have saved earn one, up to {most_interest}.",
                toll_pearls=_RULES.toll_pearls,
                interest_on=INTEREST_ON,
                most_interest=_RULES.most_interest,
            )
        ),
        Paragraph(
            _(
                "The ship holds {hold} charms and {tool_places} tools. Work on the deck marks cards, or throws them "
                "overboard. A sea chart adds a level, which is +{level_chips} chips and +{level_odds} odds.",
                hold=_RULES.hold,
                tool_places=_RULES.tool_places,
                level_chips=LEVEL_CHIPS,
                level_odds=LEVEL_ODDS,
            )
        ),
        Paragraph(_("A hand always has at least the chips and the odds of every lesser type.")),
        TextTable([(_("Tool"), _("Used once, in a hand")), *((tool.title, tool.words) for tool in Tool)], (0.3, 0.7)),
    ]


def _bosses() -> list[Block]:
    return [
        Paragraph(_("Ports 3, 5 and 7 have a boss. The chart shows who they are from the start.")),
        TextTable([(_("Boss"), _("Rule")), *((boss.title, boss.words) for boss in Boss)], (0.2, 0.8)),
    ]
