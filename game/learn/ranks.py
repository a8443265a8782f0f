"""A rank with its article or its possessive, which in other languages must agree with it."""

from game.language import plater

_WORDS = (
    (plater("rank", "the Two"), plater("rank", "your Two")),
    (plater("rank", "the Three"), plater("rank", "your Three")),
    (plater("rank", "the Four"), plater("rank", "your Four")),
    (plater("rank", "the Five"), plater("rank", "your Five")),
    (plater("rank", "the Six"), plater("rank", "your Six")),
    (plater("rank", "the Seven"), plater("rank", "your Seven")),
    (plater("rank", "the Eight"), plater("rank", "your Eight")),
    (plater("rank", "the Nine"), plater("rank", "your Nine")),
    (plater("rank", "the Ten"), plater("rank", "your Ten")),
    (plater("rank", "the Jack"), plater("rank", "your Jack")),
    (plater("rank", "the Queen"), plater("rank", "your Queen")),
    (plater("rank", "the King"), plater("rank", "your King")),
    (plater("rank", "the Ace"), plater("rank", "your Ace")),
)


def the_rank(rank: int) -> str:
    return str(_WORDS[rank - 2][0])


def your_rank(rank: int) -> str:
    return str(_WORDS[rank - 2][1])
