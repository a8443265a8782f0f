"""How a question is put, so that nothing but the cards gives its answer away."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.engine.cards import HAND_SIZE, Cards
from game.engine.hands import arrange, evaluate
from game.engine.words import hand_name
from game.learn.course.steps import Question, Row
from game.learn.search import find


def shuffled(rng: Random, question: Question) -> Question:
    """With its answers in random order, unless they are Fold and Raise, or hands to choose from."""
    if any(answer.decision or answer.row is not None for answer in question.answers):
        return question
    return replace(question, answers=rng.sample(question.answers, len(question.answers)))


def one_button_answers(questions: Sequence[Question]) -> bool:
    """Whether always giving the first answer is right every time, or always the second, and so on up to the last."""
    buttons = range(max(len(question.answers) for question in questions))
    return any(all(asked.answers[: button + 1][-1].right for asked in questions) for button in buttons)


def unsorted(rng: Random, hand: Cards) -> Cards:
    order = [card.rank for card in arrange(hand)]
    return find(lambda: tuple(rng.sample(hand, HAND_SIZE)), lambda cards: [card.rank for card in cards] != order)


def as_dealt(rng: Random, question: Question) -> Question:
    """With every whole hand unsorted and unnamed."""

    def named(row: Row) -> Row:
        return replace(row, cards=arrange(row.cards), note=hand_name(evaluate(row.cards)))

    rows = [Row(row.label, unsorted(rng, row.cards)) if len(row.cards) == HAND_SIZE else row for row in question.rows]
    answers = [
        answer
        if answer.row is None or answer.place is None
        else replace(answer, place=rows[answer.row].cards.index(question.rows[answer.row].cards[answer.place]))
        for answer in question.answers
    ]
    solved = [named(row) if len(row.cards) == HAND_SIZE else row for row in question.rows]
    return replace(question, rows=rows, answers=sorted(answers, key=lambda answer: answer.place or 0), solved=solved)
