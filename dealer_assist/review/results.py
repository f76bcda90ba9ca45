"""A finished hand as `replay --json` gives it, and as a case expects it."""

import json
from pathlib import Path
from typing import Any

from dealer_assist.errors import UnusableInputError
from dealer_assist.files import read_text
from dealer_assist.table.story import Story

EXPECTED_VERSION = 1
_JUDGED = ("outcome", "board", "second_board", "shown", "winners", "pots", "rake", "jackpot")


def result_of(story: Story) -> dict[str, Any]:
    hand, ending, amount = story.hand, story.ending, story.hand.house.amount
    pots = [
        {
            "amount": amount(pot.amount),
            "seats": pot.seats,
            "paid": {share.seat: amount(share.amount) for share in pot.shares},
        }
        for pot in ending.pots
    ]
    return {
        "hand": hand.number,
        "outcome": ending.outcome,
        "board": hand.board,
        "second_board": hand.second_board,
        "shown": dict(sorted(hand.tabled.items())),
        "winners": ending.winners,
        "pots": pots,
        "rake": amount(story.rake),
        "jackpot": amount(story.jackpot),
        "announcements": story.announcements,
        "questions": story.questions,
        "rulings": story.rulings,
    }


def judged(story: Story) -> dict[str, Any]:
    """What a case is judged by, as it reads in JSON."""
    result = result_of(story)
    found: dict[str, Any] = json.loads(json.dumps({k: result[k] for k in _JUDGED}, default=float))
    return found


def load_expected(path: Path) -> dict[str, Any]:
    try:
        expected = json.loads(read_text(path, megabytes=1))
    except (ValueError, RecursionError):
        expected = None
    if isinstance(expected, dict) and str(expected.pop("version", 1)) != str(EXPECTED_VERSION):
        raise UnusableInputError(f"{path} is from a newer Dealer Assist. Upgrade this one.")
    if not isinstance(expected, dict) or not expected or not set(expected) <= set(_JUDGED):
        keys = ", ".join(_JUDGED)
        raise UnusableInputError(f"{path} should be one JSON object, with some of: {keys}.")
    return expected


def differences(expected: dict[str, Any], story: Story) -> list[str]:
    """A street's cards, or a hand's, may be read in either order."""

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: plain(each) for key, each in value.items()}
        cards = isinstance(value, list) and all(isinstance(each, str) for each in value)
        return sorted(card.lower().replace("10", "t") for card in value) if cards else value

    found = judged(story)
    return [
        f"{key}: expected {json.dumps(value)}, and got {json.dumps(found[key])}."
        for key, value in expected.items()
        if plain(value) != plain(found[key])
    ]
