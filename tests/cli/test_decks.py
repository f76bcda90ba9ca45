"""Checking and enrolling a deck from a photograph of one spread."""

import json
from importlib.util import find_spec

import cv2
import pytest

from tests.command import json_lines, run
from tests.decks import GERMAN, IN_ORDER, on_felt, printed_deck, spread


@pytest.fixture
def photograph(tmp_path):
    def saved(picture):
        cv2.imwrite(tmp_path / "photo.jpg", picture)
        return tmp_path / "photo.jpg"

    return saved


def test_a_whole_deck_passes(photograph):
    result = run("check-deck", photograph(spread(printed_deck())))
    assert (result.returncode, result.stdout) == (0, "All 52 cards are there, once each.\n")


def test_missing_and_doubled_cards_are_named(photograph):
    cards = [{"7h": "6h", "Kc": "2s"}.get(card, card) for card in IN_ORDER]
    result = run("check-deck", photograph(spread(printed_deck(), cards)), "--json")
    check = json.loads(result.stdout)
    assert (result.returncode, check["missing"], check["doubled"]) == (
        1,
        ["7h", "Kc"],
        ["2s", "6h"],
    )


def test_a_few_cards_are_no_spread_and_are_not_named(photograph):
    result = run("check-deck", photograph(spread(printed_deck(), ["As", "Kd"], rows=1)))
    assert (result.returncode, result.stdout, "As" in result.stderr) == (2, "", False)


def test_an_enrolled_german_deck_reads(photograph, tmp_path):
    faces, style = printed_deck(letters=GERMAN), tmp_path / "german.json"
    as_new = IN_ORDER[:26] + IN_ORDER[:25:-1]
    assert (
        run("enrol-deck", photograph(spread(faces, as_new, rows=4)), "--to", style).returncode == 0
    )
    cards = ["8d", "Jc", "Jh", "Qd", "Qs"]
    placed = [(faces[card], (100 + 170 * n, 150), 70 * n) for n, card in enumerate(cards)]
    (read,) = json_lines("read", photograph(on_felt(*placed, length=100)), "--deck-style", style)
    assert sorted(seen["card"] for seen in read["cards"] if seen["certain"]) == cards


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (IN_ORDER[1:], "51 indices were found"),
        ([{"4h": "5h", "5h": "4h"}.get(card, card) for card in IN_ORDER], "should be 4h"),
    ],
)
def test_a_short_or_disordered_deck_is_not_enrolled(photograph, tmp_path, cards, message):
    result = run(
        "enrol-deck", photograph(spread(printed_deck(), cards)), "--to", tmp_path / "style"
    )
    assert (result.returncode, (tmp_path / "style").exists()) == (2, False)
    assert message in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[]", "not an enrolled deck"),
        ('{"version": 2}', "Upgrade"),
        ('{"version": 1, "indices": {"2c": "AAAA"}}', "Enrol the deck again"),
    ],
)
def test_a_bad_deck_style_gets_one_message_and_is_not_written_over(tmp_path, text, message):
    (tmp_path / "style").write_text(text)
    result = run("read", "any.jpg", "--deck-style", tmp_path / "style")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert message in result.stderr
    assert "write over" in run("enrol-deck", "any.jpg", "--to", tmp_path / "style").stderr


def test_a_detector_that_cannot_be_used_gets_one_message(tmp_path):
    assert "is not there" in run("read", "any.jpg", "--detector", tmp_path / "best.pt").stderr
    (tmp_path / "best.pt").write_text("not a model")
    result = run("read", "any.jpg", "--detector", tmp_path / "best.pt")
    assert result.returncode == 2
    assert ("cannot be run" if find_spec("ultralytics") else "'.[train]'") in result.stderr
