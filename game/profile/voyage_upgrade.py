"""Profile version 2's steps for the Voyage, whose rules were replaced. They work on plain JSON data."""

from typing import Any

_TROPHIES = "true_course", "voyage", "hard_voyage"
_FIRST_PEARLS, _PEARLS_A_PORT = 2, 4
_TYPES = "one_pair", "two_pair", "three_of_a_kind"


def run(old: dict[str, Any]) -> dict[str, Any]:
    """It goes on from the start of its port, with Pearls and a level in three types of hand for each port passed."""
    if old["leg"] in ("won", "wrecked"):
        return {"seed": old["seed"]}
    passed = len(old["tolls_paid"])
    new = {name: old[name] for name in ("seed", "level", "day")}
    new["route"] = [stop | {"number": number} for number, stop in enumerate(old["route"], 1)]
    new["charms"] = list(old["charms"])
    new["pearls"] = _FIRST_PEARLS + _PEARLS_A_PORT * passed
    new["levels"] = dict.fromkeys(_TYPES, passed) if passed else {}
    new["carried_over"] = True
    if old["leg"] == "harbour":
        # Its port is passed, so it goes on from the receipt.
        toll = old["tolls_paid"][-1]
        new |= {"leg": "receipt", "visit": {"toll": toll, "tally": toll, "earnings": {"toll": _PEARLS_A_PORT}}}
    return new


def logbook(old: dict[str, Any]) -> dict[str, Any]:
    """Its run has been through `run` already."""
    names = {"level": "level", "counts": "counts", "levels": "earlier", "days": "earlier_days"}
    new = {names[name]: value for name, value in old.items() if name in names}
    if sailing := old.get("run"):
        new["seeds"] = [sailing["seed"]]
    if sailing and "route" in sailing:
        new |= {"run": sailing, "met": sailing["charms"]}
        if old.get("counts") and sailing["day"]:
            new["days"] = {sailing["day"]: {"sailed": 1}}
        elif old.get("counts"):
            new["records"] = {"sloop": {sailing["level"]: {"sailed": 1}}}
    return new


def trophies(old: dict[str, Any]) -> dict[str, Any]:
    return {f"earlier_{name}" if name in _TROPHIES else name: day for name, day in old.items()}
