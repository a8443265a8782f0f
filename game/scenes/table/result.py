"""A settled hand in words: who won, why, and what became of each bet."""

from game.engine.hands import HandValue
from game.engine.rules import Rules
from game.engine.settlement import Bet, BetKind, Fate, Outcome, Settlement
from game.engine.words import a_hand, comparison, hand_name, sentence
from game.learn.pays import bet_name


def why(rules: Rules, outcome: Outcome, player: HandValue, dealer: HandValue | None) -> str:
    if outcome is Outcome.FOLD or dealer is None:
        return "You folded. The dealer's cards stay hidden"
    if outcome is not Outcome.NO_QUALIFY:
        return comparison(player, dealer)
    short = f"The dealer's {hand_name(dealer)} does not qualify"
    pays = rules.pay_table[player.category]
    if pays <= 1:
        return f"{short}, so {'both bets win' if rules.unqualified_raise_pays else 'the Ante wins'}"
    prize = f"earn a bonus of {pays:,}:1" if rules.has_bonus else f"pay {pays:,}:1"
    return f"{short}. {sentence(a_hand(player))} would {prize}"


def fate_words(rules: Rules, bet: Bet) -> tuple[str, str]:
    """What a bet came to, and how: its odds, or why there are none."""
    if bet.fate is not Fate.WON:
        return (rules.net(bet.net), "lost") if bet.fate is Fate.LOST else ("0", "returned")
    if bet.capped:
        return rules.net(bet.net), "capped"
    if bet.kind is BetKind.JACKPOT:
        # The chip is not returned, so the net is one less than the printed prize.
        prize = (bet.net + bet.stake) // rules.unit
        return rules.net(bet.net), f"pays {prize}" if prize < 1000 else "prize"
    return rules.net(bet.net), f"{bet.odds:,}:1" + (f" + {bet.bonus // bet.stake:,}:1" if bet.bonus else "")


def summary(rules: Rules, paid: Settlement) -> str:
    """The total, and then every bet if there are several."""
    total = f"You {'win' if paid.net > 0 else 'lose'} {rules.amount(abs(paid.net))}" if paid.net else "You break even"
    bets = [
        f"{bet_name(rules, bet.kind)} of {rules.amount(bet.stake)} {_fate(rules, bet)}"
        for bet in paid.bets
        if bet.stake
    ]
    return f"{total}: {'; '.join(bets)}." if len(bets) > 1 else f"{total}."


def _fate(rules: Rules, bet: Bet) -> str:
    _, how = fate_words(rules, bet)
    if bet.fate is not Fate.WON:
        return how
    return f"wins {rules.amount(bet.net)}" + (
        ", capped" if bet.capped else f" at {how}" * (bet.kind is not BetKind.JACKPOT)
    )
