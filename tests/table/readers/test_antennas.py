import pytest

from firmware_bridge.reads import LOST
from tests.tags import PLACES, RfidDealer

HANDS = "As Ad, Ks Kd, Qs Qd"
ALL_IN = "all-in 1 50, call 2, all-in 3 50"


@pytest.fixture
def dealer(journal):
    table = RfidDealer(journal).enters("next-hand")
    table.deals(HANDS)
    return table


def named(dealer):
    for seat in dealer.view.seats:
        if seat.shoe_can_show:
            dealer.taps("show", seat=seat.seat)
    return {seat: "".join(cards) for seat, cards in dealer.hand.tabled.items()}


def test_a_hand_is_played_from_the_antennas_and_the_next_from_the_other_deck(dealer):
    dealer.enters(ALL_IN)
    dealer.lays("board", "2c 7d 9h Jc 3s")
    assert (dealer.view.board, dealer.hand.tabled) == ((), {})
    dealer.enters("board, board, board")
    assert dealer.view.board == ("2c", "7d", "9h", "Jc", "3s")
    assert named(dealer) == {1: "AsAd", 2: "KsKd", 3: "QsQd"}
    dealer.enters("award, next-hand")
    dealer.lifts("seat1", "As Ad")
    dealer.lays("muck", "As Ad")
    dealer.lifts("muck", "As Ad")
    dealer.deals("As 2d, 3s 3d", deck=2)
    dealer.enters("all-in 2 50, call 3, all-in 1 50")
    assert (named(dealer), dealer.asked) == ({1: "As2d", 2: "3s3d"}, [])


def test_cards_that_are_lifted_or_slide_past_change_no_hand(dealer):
    dealer.lifts("seat1", "As Ad")
    dealer.lifts("seat3", "Qs Qd")
    dealer.slides_over("seat1", "Qs Qd")
    dealer.slides_over("seat2", "Qs")
    dealer.lays("seat3", "Qd")
    dealer.enters(ALL_IN)
    assert named(dealer) == {1: "AsAd", 2: "KsKd", 3: "QsQd"}


def test_a_hand_that_has_lain_at_two_seats_is_named_at_neither(dealer):
    dealer.lifts("seat1", "As Ad")
    dealer.lifts("seat3", "Qs Qd")
    dealer.lays("seat1", "Qs Qd")
    dealer.enters(ALL_IN)
    assert named(dealer) == {2: "KsKd"}


def test_a_gap_leaves_only_its_own_seat_unverified(dealer):
    dealer.hears(LOST, PLACES.index("seat2"))
    dealer.enters(ALL_IN)
    assert named(dealer) == {1: "AsAd", 3: "QsQd"}
    assert [(s.name, s.problem) for s in dealer.view.sensors] == [
        ("Antennas", "seat 2. A message was lost.")
    ]


def test_a_burn_or_a_hand_on_the_board_antenna_is_never_named(dealer):
    dealer.enters("call 1, call 2, check 3")
    dealer.lays("board", "8c 2c 7d 9h")
    assert dealer.tries("board") == "shoe-cannot-say"
    dealer.lifts("board", "8c")
    dealer.enters("board, check 2, check 3, check 1")
    dealer.lays("board", "Ks")
    assert dealer.tries("board") == "shoe-cannot-say"


def test_a_mucked_hand_is_pointed_out_and_does_not_come_back_without_the_floor(dealer):
    dealer.enters(f"{ALL_IN}, board 2c7d9hJc3s")
    dealer.lifts("seat1", "As Ad")
    dealer.lays("muck", "As Ad")
    assert dealer.view.notes == ["In the muck, and still live on the screen: seat 1."]
    dealer.lifts("muck", "As Ad")
    assert 1 not in named(dealer)
    dealer.taps("show", seat=1, cards="As Ad")
    assert (dealer.view.say, dealer.tries("award")) == (["Floor, please."], "question-open")


def test_a_hand_that_is_not_the_one_on_the_antenna_calls_the_floor(dealer):
    dealer.enters(f"{ALL_IN}, show 3 QsQh")
    assert dealer.view.say == ["Floor, please."]


def test_two_antennas_share_a_seat(journal):
    dealer = RfidDealer(journal, ["seat1", "seat1"]).enters("next-hand")
    dealer.lays("seat1", "As")
    dealer.roles = [None, "seat1"]
    dealer.lays("seat1", "Ad")
    assert named(dealer.enters(ALL_IN)) == {1: "AsAd"}


def test_a_shoe_and_an_antenna_that_differ_name_nothing(journal):
    dealer = RfidDealer(journal, ["shoe", *PLACES]).enters("next-hand")
    for card in ["Ks", "Qs", "As", "Kd", "Qd", "Ad"]:
        dealer.slides_over("shoe", card)
    dealer.deals("As Ad, Ks Kh, Qs Qd")
    assert named(dealer.enters(ALL_IN)) == {1: "AsAd", 3: "QsQd"}


@pytest.mark.parametrize("deck", [2, 3])
@pytest.mark.parametrize("role", ["shoe", "seat2", "board"])
def test_a_card_of_the_other_deck_or_of_neither_raises_an_alert(journal, role, deck):
    dealer = RfidDealer(journal, ["shoe", *PLACES]).enters("next-hand")
    for card in ["Ks", "Qs", "As", "Kd", "Qd"]:
        dealer.slides_over("shoe", card)
    dealer.lays(role, "Ad" if role == "shoe" else "2c", deck)
    if role != "shoe":
        dealer.slides_over("shoe", "Ad")
    dealer.taps("fold", seat=1)
    assert "Foreign card. Floor, please." in str(dealer.service.journal.lines_of_hand(1))
    dealer.taps("fold", seat=2)
    assert dealer.tries("award") == "question-open"
