"""Players who half know the game, each written from the rules' own words, and a way to take a lesson with no screen."""

from game.engine.cards import JACK, KING, QUEEN
from game.engine.hands import Category, evaluate
from game.engine.settlement import Decision
from game.learn.course.progress import CourseProgress
from game.learn.course.run import LessonRun
from game.learn.course.steps import Order, Question, SetHand
from game.learn.ideas import Idea


def rule_1(ranks, up):
    return up < KING and up in ranks


def rule_2(ranks, up):
    return up >= KING and (QUEEN in ranks or JACK in ranks)


def rule_2_without_its_jack(ranks, up):
    return up >= KING and QUEEN in ranks


def rule_3(ranks, up):
    return up not in ranks and QUEEN in ranks and ranks[3] > up


def rule_3_match_or_not(ranks, up):
    return QUEEN in ranks and ranks[3] > up


def rule_3_without_its_queen(ranks, up):
    return up not in ranks and ranks[3] > up


def rule_3_without_its_fourth(ranks, up):
    return up < KING and QUEEN in ranks


def following(*rules):
    def decide(spot):
        value = evaluate(spot.hand)
        raises = any(rule(value.ranks, spot.up.rank) for rule in rules) if value.is_ace_king else value.category > 0
        return Decision.RAISE if raises else Decision.FOLD

    return decide


three_rules = following(rule_1, rule_2, rule_3)
RULES = {Idea.RULE_1, Idea.RULE_2, Idea.RULE_3}


def blind_to_straights_and_flushes(spot):
    return Decision.FOLD if evaluate(spot.hand).category in (Category.STRAIGHT, Category.FLUSH) else three_rules(spot)


# Each with the ideas that it gets wrong.
LAZY = {
    "always Raise": (lambda spot: Decision.RAISE, {Idea.WEAK, *RULES}),
    "always Fold": (lambda spot: Decision.FOLD, {Idea.PAIR, *RULES}),
    "pair or fold": (following(), RULES),
    "no rule 1": (following(rule_2, rule_3_match_or_not), {Idea.RULE_1}),
    "no rule 2": (following(rule_1, rule_3), {Idea.RULE_2}),
    "no rule 3": (following(rule_1, rule_2), {Idea.RULE_3}),
    "rule 2 without its Jack": (following(rule_1, rule_2_without_its_jack, rule_3), {Idea.RULE_2}),
    "rule 3 without its Queen": (following(rule_1, rule_2, rule_3_without_its_queen), {Idea.RULE_3}),
    "rule 3 without its fourth card": (following(rule_1, rule_2, rule_3_without_its_fourth), {Idea.RULE_3}),
    "blind to straights and flushes": (blind_to_straights_and_flushes, {Idea.PAIR}),
}


def knowing(question):
    return question.right_answer


def erring(question):
    return next(answer for answer in question.answers if not answer.right)


def deciding(decide):
    """Knows everything else."""

    def pick(question):
        if question.answers[0].decision is None:
            return question.right_answer
        return next(answer for answer in question.answers if answer.decision is decide(question.spot))

    return pick


def button(number):
    return lambda question: question.answers[min(number, len(question.answers) - 1)]


def begin(lesson, counts, seed=1, progress=None, profile=None):
    answered = profile.record_lesson_answer if profile else lambda *_: None
    return LessonRun(lesson, seed, progress or CourseProgress(), answered, counts)


def take_step(run, pick=knowing):
    """`pick` gives the first answer to a question. Other tasks are got right."""
    match step := run.step:
        case Question():
            run.answer(pick(step))
            run.answer(step.right_answer)
        case Order():
            for row in step.solution[len(run.chosen) :]:
                run.choose(row)
        case SetHand():
            run.note(True)
    run.onward()


def take(run, pick=knowing):
    while not run.at_report:
        take_step(run, pick)
    return run.result


def all_steps(run):
    steps = []
    while not run.at_report:
        steps.append(run.step)
        take_step(run)
    return steps
