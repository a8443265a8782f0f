"""The small faults that can be planted in a module, and importing a module with one of them in it."""

import ast
import copy
import sys
from collections.abc import Callable, Iterator
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

_SCREENS = "game.scenes.voyage"
_STYLES = "body", "bold", "heading"
VOYAGE = ("game.voyage", _SCREENS)
PACKAGES = ("game.engine", "game.strategy", "game.learn", "game.profile", *VOYAGE)
_OPERATORS: dict[type, type] = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.FloorDiv, ast.Div: ast.Mult, ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv, ast.Pow: ast.Mult, ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd, ast.LShift: ast.RShift,
    ast.RShift: ast.LShift, ast.And: ast.Or, ast.Or: ast.And, ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE,
    ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}  # fmt: skip
_CALLS = {"min": "max", "max": "min", "any": "all", "all": "any"}
# Types, decorators' settings such as the size of a cache, and zip's `strict` are not behaviour.
_NOT_MUTATED = ("annotation", "returns", "decorator_list")
Rewrite = Callable[[str, ast.Module], ast.Module]


class Mutant(NamedTuple):
    module: str
    # Its place among the module's faults.
    number: int
    line: int
    statement: str
    change: str


class _Site(NamedTuple):
    node: Any
    statement: str
    in_function: bool


def _sites(node: Any, scope: str, statement: str = "", in_function: bool = False) -> Iterator[_Site]:
    """A statement is named by its scope and its text, so the name outlasts edits elsewhere in the file."""
    if isinstance(node, ast.stmt):
        statement = f"{scope}: {ast.unparse(node).splitlines()[0][:80]}"
    yield _Site(node, statement, in_function)
    inner = f"{scope}/{node.name}" if isinstance(node, ast.FunctionDef | ast.ClassDef) else scope
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            guard = isinstance(child, ast.keyword) and child.arg == "strict"
            if isinstance(child, ast.AST) and field not in _NOT_MUTATED and not guard:
                yield from _sites(child, inner, statement, in_function or isinstance(node, ast.FunctionDef))


def _changes(node: Any) -> Iterator[tuple[str, object]]:
    """Each is a field of the node, and a wrong value for it."""
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op) if type(op) in _OPERATORS:
            yield "op", _OPERATORS[type(op)]()
        case ast.Compare(ops=ops):
            for place, each in enumerate(ops):
                yield "ops", [*ops[:place], _OPERATORS[type(each)](), *ops[place + 1 :]]
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            yield "operand", ast.UnaryOp(node.op, node.operand)
        case ast.Constant(value=bool(value)):
            yield "value", not value
        case ast.Constant(value=int(value) | float(value)):
            yield "value", value + 1
        case ast.Call(func=ast.Name(id=name)) if name in _CALLS:
            yield "func", ast.Name(_CALLS[name], ast.Load())
        case ast.If(test=test) | ast.IfExp(test=test) if not isinstance(test, ast.Compare | ast.UnaryOp):
            yield "test", ast.UnaryOp(ast.Not(), test)
        case ast.Expr(value=ast.Call()):
            yield "value", ast.Constant(None)


def _gives_words(node: ast.AST) -> bool:
    """Of a screen, only what is written or said is mutated: a picture that moves by a pixel is not a fault."""
    returns = ast.unparse(node.returns) if isinstance(node, ast.FunctionDef) and node.returns else ""
    # A function that writes SVG gives a picture.
    return ("str" in returns or returns == "Speech") and "/>" not in ast.unparse(node)


def _faults(module: str, tree: ast.Module) -> list[tuple[_Site, str, object]]:
    sites = list(_sites(tree, module))
    if module.startswith(_SCREENS):
        wording = {id(node) for function in ast.walk(tree) if _gives_words(function) for node in ast.walk(function)}
        styles = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and ast.unparse(node.func) in _STYLES)
        wording -= {id(node) for style in styles for node in ast.walk(style)}
        sites = [site for site in sites if id(site.node) in wording]
    return [(site, *change) for site in sites for change in _changes(site.node)]


def all_mutants(root: Path) -> Iterator[Mutant]:
    for package in PACKAGES:
        for path in sorted(root.joinpath(*package.split(".")).rglob("*.py")):
            module = ".".join(path.relative_to(root).with_suffix("").parts)
            for number, (site, field, wrong) in enumerate(_faults(module, ast.parse(path.read_bytes()))):
                setattr(changed := copy.copy(site.node), field, wrong)
                before, after = (ast.unparse(node).splitlines()[0][:100] for node in (site.node, changed))
                change = f"column {site.node.col_offset}: {before} -> {after}"
                yield Mutant(module, number, site.node.lineno, site.statement, change)


def planting(mutant: Mutant) -> Rewrite:
    def plant(module: str, tree: ast.Module) -> ast.Module:
        site, field, wrong = _faults(module, tree)[mutant.number]
        setattr(site.node, field, wrong)
        return tree

    return plant


def probing(module: str, tree: ast.Module) -> ast.Module:
    """Each statement in a function first gives its name to `_reach`. Unlike a tracer, this slows no other code."""
    sites = list(_sites(tree, module))
    names = {id(site.node): site.statement for site in sites if site.in_function}
    for node, *_ in sites:
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list) and block and id(block[0]) in names:
                probes = (ast.parse(f"_reach({names[id(each)]!r})").body[0] for each in block)
                setattr(node, field, [each for pair in zip(probes, block, strict=True) for each in pair])
    return tree


def import_rewritten(wanted: Callable[[str], bool], rewrite: Rewrite) -> None:
    """From now on, in this process only. No file is changed."""

    class Loader(SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType:
            tree = rewrite(fullname, ast.parse(Path(self.path).read_bytes()))
            return compile(ast.fix_missing_locations(tree), self.path, "exec")

    class Finder(MetaPathFinder):
        def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
            spec = PathFinder.find_spec(name, path) if wanted(name) else None
            if spec and spec.origin:
                spec.loader = Loader(name, spec.origin)
            return spec

    sys.meta_path.insert(0, Finder())
