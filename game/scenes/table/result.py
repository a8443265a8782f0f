"""A settled hand in words: who won, why, and what became of each bet."""

from game.engine.hands import HandValue
from game.engine.rules import Rules
from game.engine.settlement import Outcome, Settlement
from game.engine.words import a_hand, comparison, hand_name, sentence, signed
from game.learn.pays import bet_name, fate


def headline(paid: Settlement) -> str:
    match paid.outcome:
        case Outcome.FOLD | Outcome.LOSE:
            return f"{'You folded' if paid.outcome is Outcome.FOLD else 'Dealer wins'}: you lose {-paid.net:,}"
        case Outcome.TIE:
            return "Push: your bets come back"
        case _:
            return f"You win {signed(paid.net)}"


def why(rules: Rules, outcome: Outcome, player: HandValue, dealer: HandValue | None) -> str:
    if outcome is Outcome.FOLD or dealer is None:
        return f"A {rules.terms.fold} gives up the {rules.terms.ante}. The dealer's cards stay hidden."
    if outcome is not Outcome.NO_QUALIFY:
        return comparison(player, dealer)
    short = f"The dealer's {hand_name(dealer)} does not qualify"
    pays = rules.pay_table[player.category]
    if pays <= 1:
        return f"{short},\nso the hands are not compared."
    prize = f"earn a bonus of {pays:,}:1" if rules.has_bonus else f"pay {pays:,}:1"
    return f"{short}. {sentence(a_hand(player))} would {prize}, but only against {rules.qualifier.label} or better."


def bet_lines(rules: Rules, paid: Settlement) -> list[tuple[str, str, int]]:
    """Each bet as (its name, what became of it, its net)."""
    lines = [(bet_name(rules, bet.kind), f"{bet.stake:,} {fate(bet)}", bet.net - bet.bonus) for bet in paid.bets]
    return lines + [("Bonus", f"on {paid.staked:,}", paid.bonus)] * bool(paid.bonus)
