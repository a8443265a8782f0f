"""Plants a seeded sample of small faults, one at a time, and counts those that the tests catch. Needs `fork`."""

import argparse
import builtins
import gc
import importlib
import json
import os
import resource
import signal
import sys
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import pytest

from tools.mutation import PACKAGES, VOYAGE, Mutant, all_mutants, import_rewritten, planting, probing

ROOT = Path(__file__).parent.parent
# These run the game in other processes, or are about code that is not mutated.
_LEFT_OUT: tuple[str, ...] = (
    "tests/test_installed.py",
    "tests/test_architecture.py",
    "tests/tools",
    "tests/ui",
    "tests/platform",
)
_LEFT_OUT += ("tests/scenes/test_every_screen.py", "tests/scenes/test_double_press.py")
_WARM = ("numpy", "pygame", "hypothesis.strategies", "phevaluator", "cattrs", "filelock")
_PYTEST = ["-q", "--assert=plain", "--tb=no", "--disable-plugin-autoload", "-p", "no:cacheprovider"]
_PYTEST += ["-o", "addopts=--import-mode=importlib", "-W", "ignore"]
_MEMORY = 3 << 30
# The CPU seconds, beyond four times its usual, after which a test has hung; and a mutant's seconds by the clock.
_HANG, _ASLEEP = 8, 180
# For each test file: its checksum, and for each of its tests the CPU seconds and the statements reached.
Reach = dict[str, dict[str, Any]]


def _forked(work: Callable[[], int]) -> int:
    sys.stdout.flush()
    if not (child := os.fork()):
        try:
            os._exit(work())
        finally:
            os._exit(pytest.ExitCode.INTERNAL_ERROR)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


class _Mapper:
    def __init__(self, reach: Reach) -> None:
        self.reach, self.reached, self.failed = reach, set[str](), False

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.failed |= report.failed

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        self.reached.clear()
        self.failed, began = False, time.process_time()
        result = yield
        # A test that fails by itself would seem to catch everything.
        if not self.failed:
            tests = self.reach[item.nodeid.partition("::")[0]]["tests"]
            tests[item.nodeid] = time.process_time() - began, sorted(self.reached)
        return result


def mapped(path: Path, word: str) -> Reach:
    """Runs the test files that are new or changed since the map at `path` was made, if they hold this word."""
    known, reach = json.loads(path.read_text()) if path.exists() else {}, {}
    for file in sorted(Path("tests").rglob("test_*.py")):
        if not (name := file.as_posix()).startswith(_LEFT_OUT) and word in file.read_text(encoding="utf-8"):
            checksum = zlib.crc32(file.read_bytes())
            reach[name] = known[name] if known.get(name, {}).get("sum") == checksum else {"sum": checksum, "tests": {}}

    def run(files: list[str]) -> int:
        mapper = _Mapper(reach)
        vars(builtins)["_reach"] = mapper.reached.add
        import_rewritten(lambda name: name.startswith(PACKAGES), probing)
        status = pytest.main([*_PYTEST, *files], [mapper])
        path.write_text(json.dumps(reach))
        sys.stdout.flush()
        return status

    if stale := [name for name, file in reach.items() if not file["tests"]]:
        _forked(partial(run, stale))
        return dict(json.loads(path.read_text()))
    return reach


def tests_for(mutant: Mutant, reach: Reach, seconds: float) -> dict[str, float]:
    """The likeliest to notice for their time, as many as fit. A cache can hide that a test relies on a statement."""
    ranked, package = [], f"tests/{mutant.module.split('.')[1]}/"
    # A line of data, such as a charm's, is reached by every test. Its own cases have its name.
    own_case = f".{mutant.statement.partition(': ')[2].partition(' = ')[0]}]"
    for name, file in reach.items():
        near = name.startswith(package) or f"from {mutant.module} " in Path(name).read_text(encoding="utf-8")
        cases: Counter[tuple[str, int]] = Counter()
        for test, (cost, reached) in file["tests"].items():
            in_module = any(each.startswith(mutant.module + "/") for each in reached)
            if test.endswith(own_case):
                ranked.append((0.0, test, cost))
            elif remoteness := 1 if mutant.statement in reached else (0, 60, 60, 20)[near + 2 * in_module]:
                cases[function := (test.partition("[")[0], remoteness)] += 1
                ranked.append(((cost + 0.02) * remoteness * cases[function], test, cost))
    chosen = {}
    for _, test, cost in sorted(ranked):
        if cost <= seconds:
            chosen[test], seconds = cost, seconds - cost
    return chosen


class _Runner:
    def __init__(self, tests: dict[str, float], last: Path) -> None:
        self._tests, self._last = tests, last

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        found = {item.nodeid: item for item in items}
        items[:] = [found[test] for test in self._tests if test in found]

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self._last.write_text(item.nodeid, encoding="utf-8")
        signal.setitimer(signal.ITIMER_PROF, _HANG + 4 * self._tests[item.nodeid])

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            os._exit(pytest.ExitCode.TESTS_FAILED)


def fate(mutant: Mutant, tests: dict[str, float], scratch: str) -> tuple[str, str]:
    """What became of it, and the last test that ran."""
    (last := Path(scratch, "last")).touch()

    def run() -> int:
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
        signal.setitimer(signal.ITIMER_PROF, _HANG)
        signal.alarm(_ASLEEP)
        tempfile.tempdir = scratch
        import_rewritten(mutant.module.__eq__, planting(mutant))
        return pytest.main([*_PYTEST, *{test.partition("::")[0] for test in tests}], [_Runner(tests, last)])

    status = _forked(run) if tests else 0
    fates = {0: "survived", 1: "failed", 2: "broke an import", 4: "broke an import", -signal.SIGPROF: "hung"}
    return fates.get(status, f"unclear {status}"), last.read_text(encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", type=Path, help="where to keep which test reaches what; it is made if need be")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=10, help="of tests for each mutant")
    parser.add_argument("--only", type=int, nargs="+", metavar="N", help="try only these of the sample")
    parser.add_argument("--voyage", action="store_true", help="plant them in the Voyage alone")
    arguments = parser.parse_args()
    path = arguments.map.resolve()
    os.chdir(ROOT)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for library in _WARM:
        importlib.import_module(library)
    reach, fates = mapped(path, "game.voyage" * arguments.voyage), Counter[str]()
    mutants = [mutant for mutant in all_mutants(ROOT) if mutant.module.startswith(VOYAGE) == arguments.voyage]
    gc.freeze()
    for number, mutant in enumerate(Random(arguments.seed).sample(mutants, arguments.count), 1):
        if number in (arguments.only or [number]):
            with tempfile.TemporaryDirectory() as scratch:
                result, test = fate(mutant, tests_for(mutant, reach, arguments.seconds), scratch)
            fates[result] += 1
            print(number, result, f"{mutant.module}:{mutant.line}", mutant.change, test, sep="\t", flush=True)
    caught = sum(fates[result] for result in ("failed", "broke an import", "hung"))
    print(f"Caught {caught} of {fates.total()}, drawn from {len(mutants):,}: {dict(fates)}")


if __name__ == "__main__":
    main()
