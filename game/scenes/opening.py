"""The scenes that the game opens with."""

from collections.abc import Callable

from game.scenes.casino.table import casino_table
from game.scenes.context import Context
from game.scenes.course.islands import CourseMap
from game.scenes.home.set_up import HomeSetUp
from game.scenes.practice.table import practice_table, sprint_scene
from game.scenes.title import TitleScene
from game.scenes.voyage.entrance import open_voyage
from game.ui.scene import Scene

_STARTS: dict[str, Callable[[Context], Scene]] = {
    "table": casino_table,
    "practice": practice_table,
    "sprint": sprint_scene,
    "learn": CourseMap,
    "home": HomeSetUp,
}


def open_scenes(context: Context, start: str | None, phones: bool = False) -> None:
    context.stage.push(TitleScene(context))
    if start == "voyage":
        open_voyage(context)
    elif phones:
        context.stage.push(set_up := HomeSetUp(context))
        set_up.turn_phones_on()
    elif start:
        context.stage.push(_STARTS[start](context))
