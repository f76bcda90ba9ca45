"""A call for the floor freezes the hand."""

import pytest

from dealer_assist.table.calls import unanswered_call


@pytest.fixture
def shown(open_table):
    dealer = open_table(camera=True, mode="cards-only")
    dealer.sweeps()
    dealer.sees_streets("2c 7d 9h Jc 3s")
    dealer.sees("seat1", "As Ad")
    return dealer.enters("floor")


def test_it_outlasts_a_sweep_and_takes_no_card_that_the_floor_turns_up(shown):
    shown.sees("seat2", "9s 9d")
    shown.sweeps()
    assert (shown.view.hand_open, list(shown.hand.tabled)) == (True, [1])
    shown.enters("play-on")
    assert shown.story().ending.winners == (1,)


def test_a_dealer_who_deals_on_regardless_loses_no_hand(shown):
    shown.sweeps()
    shown.sees("board", "Kc Qd 4h")
    assert shown.story().ending.outcome == "unresolved"
    assert unanswered_call(shown.service.journal).hand == 1
    assert (shown.hand.number, shown.hand.board, shown.view.frozen) == (
        2,
        ("Kc", "Qd", "4h"),
        False,
    )


def test_nothing_is_awarded_or_begun_until_play_goes_on_even_after_a_restart(open_table):
    open_table().enters("next-hand, fold 1, floor, fold 2")
    dealer = open_table()
    assert dealer.refuses("award") == "frozen"
    dealer.enters("play-on, award, floor")
    assert dealer.refuses("next-hand") == "frozen"
    dealer.enters("play-on, next-hand")


@pytest.mark.parametrize("entry", ["void reason=Why", "misdeal", "button 2"])
def test_only_the_floor_ends_it_or_deals_it_again(open_table, entry):
    dealer = open_table().enters("next-hand, floor")
    assert dealer.refuses(entry) == "frozen"
    dealer.enters("void by=Floor reason=Fouled")
