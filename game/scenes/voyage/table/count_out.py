"""Counts a paid hand out: its cards and charms fire in turn, faster and higher, and the total flies to the tally."""

from math import prod

from pygame import FRect

from game.art import particles
from game.scenes.table.layout import MIDDLE
from game.scenes.voyage.table.board import CountOut, PortBoard
from game.scenes.voyage.table.layout import FORMULA_Y
from game.ui.theme import HEIGHT, WIDTH
from game.ui.timeline import Script, ease_in_out, linear
from game.views.card_moves import CardMoves
from game.views.charms import cue_of
from game.voyage.charms import Charm
from game.voyage.effects import Stat
from game.voyage.scoring import Step, tidy_boost
from game.voyage.voyage import PlayedHand

_FIRST_BEAT, _QUICKENING, _LEAST_BEAT = 0.46, 0.86, 0.11
# The shares of the toll from which a total is a good one, a great one, and beyond all need.
_GOOD, _GREAT, _HUGE = 0.25, 0.75, 2.0
_FIREWORKS = (MIDDLE + 250, FORMULA_Y - 60), (MIDDLE - 260, FORMULA_Y - 110), (MIDDLE + 40, FORMULA_Y - 190)


def count_out(moves: CardMoves, board: PortBoard, played: PlayedHand) -> Script:
    score, toll, timeline = played.view.score, played.after.toll, moves.timeline
    count = board.count = CountOut(*score.base)
    moves.dim_all_but(board.dealer, ())
    for number, sprite in enumerate(board.player.cards):
        moves.pop(sprite, glow=0.5, seconds=0.2)
        moves.climb("pop", number)
        yield 0.05
    yield 0.2
    for number, step in enumerate(score.steps):
        beat = max(_LEAST_BEAT, _FIRST_BEAT * _QUICKENING**number) * (1.3 if step.stat is Stat.BOOST else 1)
        _fire(moves, board, count, step, number)
        timeline.tween(count, beat, heat=min(1, count.total / toll))
        yield timeline.tween(count, beat, linear, pulse=0)
    count.firing = None
    if played.times > 1:
        yield 0.12
        count.times, count.pulse = played.times, 1
        moves.cue("slam")
        moves.shake()
        timeline.tween(count, 0.2, heat=min(1, count.total / toll))
        yield timeline.tween(count, 0.4, linear, pulse=0)
    timeline.play(_celebrate(moves, played.pay / toll))
    yield 0.15 + 0.45 * count.heat
    yield timeline.tween(count, 0.38, ease_in_out, flown=1)
    seconds = 0.25 + 0.45 * min(1, played.pay / toll)
    timeline.tween(board, seconds, linear, tally=played.after.tally)
    for tick in range(ticks := round(seconds * 14)):
        moves.climb("count", tick)
        yield seconds / ticks


def _fire(moves: CardMoves, board: PortBoard, count: CountOut, step: Step, number: int) -> None:
    count.fired.append(step)
    count.firing, count.pulse = step, 1
    match step.stat:
        case Stat.CHIPS:
            count.chips += step.amount
        case Stat.ODDS:
            count.odds += step.amount
        case Stat.BOOST:
            count.boost = tidy_boost(prod(one.amount for one in count.fired if one.stat is Stat.BOOST)).item()
        case Stat.PEARLS:
            board.pearls += int(step.amount)
    if step.stat is Stat.PEARLS:
        moves.cue("pearl")
    else:
        moves.climb(step.stat.value, number)
    if isinstance(step.source, Charm):
        moves.cue(cue_of(step.source))
    for sprite in board.player.cards:
        if sprite.card in step.cards:
            moves.pop(sprite)


def _celebrate(moves: CardMoves, share: float) -> Script:
    """`share` is the total against the toll."""
    moves.cue("total-large" if share >= _GREAT else "total-medium" if share >= _GOOD else "total-small", telling=True)
    if share >= _GOOD:
        sources = [(MIDDLE - 330, FORMULA_Y + 90.0), (MIDDLE + 370, FORMULA_Y + 90.0)]
        moves.shower(particles.fountain("icons/coin", sources, 44 if share >= _GREAT else 14, 1.0))
    if share >= _HUGE:
        moves.shower(particles.rain("icons/coin", FRect(0, 0, WIDTH, HEIGHT), 70, 2.2))
    if share >= _GREAT:
        moves.shake()
        for number, at in enumerate(_FIREWORKS):
            moves.shower(particles.firework(number, at))
            moves.cue("firework")
            yield 0.35 if share >= _HUGE else 0.18
