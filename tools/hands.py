"""Deals that the tours, the tests and the benchmark share."""

ROYAL = "As Ks Qs Js Ts / 2d 2h 5c 7d 9h"
CLOSE_CALL = "As Kh Jd 8c 3s / 8d Qc 9h 4s 2d"
TWO_PAIR = "Qh Qs Jd Jc 4s / Kd Kc 9h 7s 2d"
FULL_HOUSE = "Qh Js Qs Jd Qc / Kd 7s 9h Kc 2d"
SHOWDOWNS = {
    "win": TWO_PAIR,
    "kicker": "8h 8s Qc 7h 3c / 8d 8c Qs 5d 3s",
    "lose": "7s 7h 3d 3c Qs / 7d 7c 8h 8s 2d",
    "tie": "9s 9h Kd 7c 3s / 9d 9c Kh 7d 3h",
    "unqualified": "9c 8c 7c 6c 5c / Ad Qh Jc Td 9h",
    "royal": ROYAL,
}
SEVEN_HANDS = (
    "As Ks Qs Js Ts / 3s 3h 3d 8c 8d / Ah Kd Jc 7h 4d / 9h 9d Qc 6c 5s / 4s 4h 4c Kc 6d / Qh Jd 8h 6s 3c / "
    "Th Td 7s 7c Ac / 2d 2h 5c 7d 9s"
)


def deals(*rounds: str) -> list[str]:
    return [word for cards in rounds for word in ("--deal", cards)]
