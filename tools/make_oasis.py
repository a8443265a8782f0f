"""Counts the lobby's Oasis table again, and stores the counts that the game reads: `python -m tools.make_oasis`."""

from game.engine.cards import RANKS
from game.strategy.strategies import THREE_RULES
from game.strategy.swap_counts import count_up_rank
from game.strategy.swap_store import OASIS, STORED, to_json


def main() -> None:
    STORED.write_text(
        to_json([count_up_rank(OASIS, THREE_RULES, rank) for rank in RANKS]), encoding="utf-8", newline="\n"
    )
    print(f"Wrote {STORED}")


if __name__ == "__main__":
    main()
