"""A settled hand in words: who won, why, and what became of each bet."""

from game.engine.hands import HandValue
from game.engine.rules import Rules
from game.engine.settlement import Bet, BetKind, Fate, Outcome, Settlement
from game.engine.words import a_hand, comparison, hand_name, sentence
from game.learn.pays import bet_name


def why(rules: Rules, outcome: Outcome, player: HandValue, dealer: HandValue | None, boost: int = 0) -> str:
    if outcome is Outcome.FOLD or dealer is None:
        return "You folded. The dealer's cards stay hidden"
    if outcome is not Outcome.NO_QUALIFY:
        return comparison(player, dealer)
    short = f"The dealer's {hand_name(dealer)} does not qualify"
    pays, always_paid = rules.pay_table[player.category] + boost, rules.twists.always_paid
    if always_paid is not None and player.category >= always_paid:
        return f"{short}, but the Raise is paid all the same"
    if pays <= 1:
        ante = "the Ante wins" if rules.twists.unqualified_ante_pays else "the bets are returned"
        return f"{short}, so {'both bets win' if rules.unqualified_raise_pays else ante}"
    prize = f"earn a bonus of {pays:,}:1" if rules.has_bonus else f"pay {pays:,}:1"
    return f"{short}. {sentence(a_hand(player))} would {prize}"


def fate_words(rules: Rules, bet: Bet, boost: int = 0) -> tuple[str, str]:
    """What a bet came to, and how: its odds, or why there are none."""
    if bet.fate is Fate.LOST and (refund := bet.stake + bet.net):
        return rules.net(bet.net), f"{rules.amount(refund)} back"
    if bet.fate is not Fate.WON:
        return (rules.net(bet.net), "lost") if bet.fate is Fate.LOST else ("0", "returned")
    if bet.capped:
        return rules.net(bet.net), "capped"
    if bet.kind is BetKind.JACKPOT:
        # The chip is not returned, so the net is one less than the printed prize.
        prize = (bet.net + bet.stake) // rules.unit
        return rules.net(bet.net), f"pays {prize}" if prize < 1000 else "prize"
    if boost and bet.kind is BetKind.RAISE and bet.odds >= boost:
        return rules.net(bet.net), f"{bet.odds - boost:,}:1 + {boost:,}:1"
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
        return f"lost, with {how}" if bet.fate is Fate.LOST and bet.stake + bet.net else how
    return f"wins {rules.amount(bet.net)}" + (
        ", capped" if bet.capped else f" at {how}" * (bet.kind is not BetKind.JACKPOT)
    )
