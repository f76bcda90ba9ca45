"""Settling and clearing, with made-up finds and no model."""

import pytest

from dealer_assist.simulator.paint import flat
from dealer_assist.vision.sightings import SeenCard
from dealer_assist.vision.tracking import ZoneTracker

FELT, SKIN, DARK = (flat(600, 300, c) for c in [(60, 100, 30), (130, 165, 215), (5, 5, 5)])


def card(name, certain=True, x=200):
    return SeenCard(name, 0.99, certain, (x, 150), 100)


def watch(*spells, frame_ms=100, settle_ms=700):
    """Each spell is its milliseconds, its finds and its picture. Gives the reports, timed."""
    tracker, now, told = ZoneTracker("seat1", settle_ms), 0, []
    for length, cards, picture in [(frame_ms, [], FELT), *spells]:
        for at_ms in range(now, now + length, frame_ms):
            tracker.looked(at_ms, picture, cards)
            if sighting := tracker.sighting(at_ms, picture):
                words = [f"{c.card}{'' if c.certain else '?'}" for c in sighting.cards]
                told.append((at_ms - frame_ms, "covered" if sighting.covered else " ".join(words)))
        now += length
    return told[1:]


@pytest.mark.parametrize("frame_ms", [20, 100])
def test_settling_takes_time_and_not_frames(frame_ms):
    assert watch((2000, [card("As")], FELT), frame_ms=frame_ms) == [(700, "As")]


def test_a_flash_and_a_moving_card_never_settle():
    assert watch((500, [card("As")], FELT), (2000, [], FELT)) == []
    assert watch(*[(100, [card("As", x=100 + 20 * step)], FELT) for step in range(15)]) == []


@pytest.mark.parametrize("cover", [SKIN, DARK])
def test_covered_cards_are_never_cleared(cover):
    told = watch((1000, [card("As")], FELT), (30_000, [], cover), (1000, [card("As")], FELT))
    assert [what for _, what in told] == ["As", "covered", "As"]


def test_swept_cards_are_cleared_within_three_seconds():
    at_ms, what = watch((1000, [card("As")], FELT), (5000, [], FELT))[-1]
    assert what == ""
    assert at_ms - 1000 <= 3000


def test_a_card_read_two_ways_is_reported_as_doubtful():
    told = watch(*[(100, [card(name)], FELT) for name in ["7s", "Ts"] * 8])
    assert told
    assert all(what.endswith("?") for _, what in told)


def test_fingers_over_the_index_of_a_settled_card_change_nothing():
    assert watch((1000, [card("As")], FELT), (3000, [card("4s", False)], FELT)) == [(700, "As")]


def test_a_nudged_card_is_never_reported_twice():
    told = watch((1000, [card("As")], FELT), (1000, [card("As", x=220)], FELT), settle_ms=250)
    assert [what for _, what in told] == ["As"]
