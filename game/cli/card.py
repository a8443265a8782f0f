"""The `card` command: a table's strategy as text, and as a picture if one is asked for."""

import json
from argparse import Namespace
from pathlib import Path

from game.cli.edge import side_bets_json
from game.cli.output import FAILED, answer, counting, fail, why_no_pygame, wrapped
from game.cli.table import TableChoice, describe, table_from
from game.engine.parse import InputError
from game.engine.words import sentence
from game.language import ENGLISH, speaking
from game.profile.history import table_for
from game.strategy.advice import Advice, advise


def run(arguments: Namespace) -> int:
    out: Path | None = arguments.out
    if arguments.overwrite and not out:
        raise InputError("--overwrite needs --out: without it no file is written.")
    if out and out.suffix.lower() != ".png":
        raise InputError(f"--out writes a PNG picture, so its name must end in .png, and {_named(out)} does not.")
    table = table_from(arguments)
    with counting() as progress:
        advice = advise(table.rules, table.ante, progress, round_fee=arguments.ante is not None)
    if out and (problem := why_no_pygame() or _write(advice, out, arguments.overwrite, arguments.language or ENGLISH)):
        return fail(problem, FAILED)
    return answer(json.dumps(_as_json(advice)) if arguments.json else _as_text(table, advice))


def _named(path: Path) -> str:
    return repr(str(path)[-80:])


def _write(advice: Advice, out: Path, overwrite: bool, language: str) -> str | None:
    """Returns what is wrong with the install, if anything."""
    from game.ui.assets import AssetError
    from game.views.strategy_card import save_card, without_a_window

    try:
        with without_a_window(), speaking(language):
            save_card(advice, out.expanduser(), overwrite)
    except FileExistsError as error:
        raise InputError(f"{_named(out)} already exists. Choose another name, or add --overwrite.") from error
    except OSError as error:
        raise InputError(f"Cannot write {_named(out)}: {error.strerror}.") from error
    except AssetError as error:
        return str(error)
    return None


def _as_json(advice: Advice) -> dict[str, object]:
    prices = side_bets_json(advice.rules)
    return {
        "strategy": advice.strategy.name,
        "house_edge": float(advice.house_edge),
        "cost": float(advice.cost),
        "swap_rules": [rule.text for rule in advice.swap_rules],
        "side_bets": {
            bet.kind.value: {**prices[bet.kind.value], "verdict": bet.rating.value} for bet in advice.side_bets
        },
        "ante": advice.ante,
        "table": table_for(advice.rules),
    }


def _as_text(table: TableChoice, advice: Advice) -> str:
    terms, steps = advice.rules.terms, advice.steps
    lines = [f"{terms.raise_} with {steps.raises}."]
    if steps.folds:
        lines.append(f"{terms.fold} with {steps.folds}.")
    if steps.conditions:
        lines.append(f"{steps.between}. {advice.conditions_lead}")
        lines += [wrapped(f"  {number}. {sentence(rule)}.", " " * 5) for number, rule in enumerate(steps.conditions, 1)]
    parts = [
        f"{advice.strategy.title}, {describe(table)}",
        "\n".join(wrapped(line, " " * 3 * line[0].isdigit()) for line in advice.swap_lines),
        "\n".join(lines),
        wrapped(f"{advice.edge_line}. {advice.closeness}"),
        *(wrapped(f"{bet.name}: {bet.headline.lower()}. {bet.reason}") for bet in advice.side_bets),
    ]
    return "\n\n".join(filter(None, parts))
