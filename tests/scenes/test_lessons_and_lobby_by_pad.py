from game.engine.cards import faces
from game.learn.course.steps import Order
from game.scenes.course.runner import LessonScene
from game.scenes.lobby.editor import OwnTableScene
from game.scenes.lobby.scene import Id
from game.scenes.trip.planner import VisitScene
from game.views.pronounce import pronounce
from tests.scenes.test_pad import work
from tools.tours.course import lesson_step


def test_the_d_pad_reaches_the_lobbys_tools_without_changing_the_table(start, plug):
    game = start()
    pad = plug(game)
    pad.press("start")
    work(game, pad, "Tables")
    pad.press("down", "left", "left", "left", "left", "south")
    assert str(game.on(VisitScene).title).endswith("Classic")
    pad.press("east", "east", "start")
    work(game, pad, "Tables")
    pad.press("up")
    assert game.stage.top.focus == (Id.TABLE, 0)
    pad.press("left", "down", "down", "south")
    assert game.on(OwnTableScene)


def test_a_question_tells_a_pad_how_to_answer_and_each_hand_says_its_cards(start, plug):
    game = start("learn", "--speech")
    pad = plug(game)
    pad.press("south")
    game.settle()
    scene = game.on(LessonScene)
    assert "D-pad" not in game.text
    while not isinstance(scene.step, Order):
        list(lesson_step(game, lambda target: work(game, pad, target), slip=False))
        game.settle()
    assert "Choose with the D-pad" in game.text
    game.ear.heard()
    pad.press("down")
    assert pronounce(faces(scene.step.rows[0].cards)) in game.ear.heard() and "D-pad" not in game.text
