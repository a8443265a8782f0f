"""A settled hand in words: who won, why, and what became of each bet."""

from game.engine.hands import HandValue
from game.engine.rules import Rules
from game.engine.settlement import Bet, BetKind, Fate, Outcome, Settlement
from game.engine.words import a_hand, comparison, hand_name, sentence
from game.language import _, number, pgettext, stated
from game.learn.pays import bet_name


def why(rules: Rules, outcome: Outcome, player: HandValue, dealer: HandValue | None) -> str:
    if outcome is Outcome.FOLD or dealer is None:
        return _("You folded. The dealer's cards stay hidden")
    if outcome is not Outcome.NO_QUALIFY:
        return comparison(player, dealer)
    short = _("The dealer's {hand} does not qualify", hand=hand_name(dealer))
    pays = rules.pay_table[player.category]
    if pays > 1 and rules.has_bonus:
        return f"{short}. " + sentence(_("{a_hand} would earn a bonus of {odds:,}:1", a_hand=a_hand(player), odds=pays))
    if pays > 1:
        return f"{short}. " + sentence(_("{a_hand} would pay {odds:,}:1", a_hand=a_hand(player), odds=pays))
    if rules.unqualified_raise_pays:
        return _("The dealer's {hand} does not qualify, so both bets win", hand=hand_name(dealer))
    return _("The dealer's {hand} does not qualify, so the Ante wins", hand=hand_name(dealer))


def fate_words(rules: Rules, bet: Bet) -> tuple[str, str]:
    """What a bet came to, and how: its odds, or why there are none."""
    if bet.fate is not Fate.WON:
        return (
            (rules.net(bet.net), pgettext("a bet", "lost"))
            if bet.fate is Fate.LOST
            else ("0", pgettext("a bet", "returned"))
        )
    if bet.capped:
        return rules.net(bet.net), pgettext("a bet", "capped")
    if bet.kind is BetKind.JACKPOT:
        # The chip is not returned, so the net is one less than the printed prize.
        prize = (bet.net + bet.stake) // rules.unit
        return rules.net(bet.net), _("pays {prize}", prize=prize) if prize < 1000 else _("prize")
    return rules.net(bet.net), f"{number(bet.odds)}:1" + (f" + {number(bet.bonus // bet.stake)}:1" if bet.bonus else "")


def summary(rules: Rules, paid: Settlement) -> str:
    """The total, and then every bet if there are several."""
    amount = rules.amount(abs(paid.net))
    total = (
        _("You win {amount}", amount=amount)
        if paid.net > 0
        else _("You lose {amount}", amount=amount)
        if paid.net
        else _("You break even")
    )
    bets = [_fate(rules, bet) for bet in paid.bets if bet.stake]
    return stated(total, "; ".join(bets)) if len(bets) > 1 else f"{total}."


def _fate(rules: Rules, bet: Bet) -> str:
    name, stake, amount = bet_name(rules, bet.kind), rules.amount(bet.stake), rules.amount(bet.net)
    if bet.fate is Fate.LOST:
        return _("{bet} of {stake} lost", bet=name, stake=stake)
    if bet.fate is not Fate.WON:
        return _("{bet} of {stake} returned", bet=name, stake=stake)
    if bet.capped:
        return _("{bet} of {stake} wins {amount}, capped", bet=name, stake=stake, amount=amount)
    if bet.kind is BetKind.JACKPOT:
        return _("{bet} of {stake} wins {amount}", bet=name, stake=stake, amount=amount)
    return _(
        "{bet} of {stake} wins {amount} at {odds}", bet=name, stake=stake, amount=amount, odds=fate_words(rules, bet)[1]
    )
