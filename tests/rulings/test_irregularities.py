import pytest

from tests.rulings.readings import bets, legal, positions, to_the_flop

EARLY = "bet 2 300, out-of-turn 4 800 action=raise"


@pytest.mark.parametrize(
    ("book", "skipped", "expected"),
    [
        ("tournament", "call 3", (1, 800, 1300)),
        ("tournament", "fold 3", (1, 800, 1300)),
        ("tournament", "raise 3 600", (4, 600, 900)),
        ("cash", "fold 3", (1, 800, 1300)),
        ("cash", "call 3", (4, 300, 600)),
    ],
)
def test_40_a_raise_out_of_turn(deal, book, skipped, expected):
    dealer = to_the_flop(deal(4, (50, 100), book=book)).enters(EARLY)
    assert (legal(dealer)[0], "Go back to seat 3" in dealer.view.ruling.text) == (3, True)
    assert legal(dealer.enters(skipped)) == expected


@pytest.mark.parametrize(("book", "least"), [("cash", None), ("tournament", 600)])
def test_40_a_check_out_of_turn(deal, book, least):
    dealer = to_the_flop(deal(3, (50, 100), book=book)).enters("out-of-turn 3 action=check")
    assert legal(dealer.enters("bet 2 300")) == (3, 300, least)


def test_41_a_fold_is_binding_out_of_turn_or_with_no_bet_to_face(deal):
    dealer = to_the_flop(deal(4, (1, 2))).enters("fold 4, fold 2")
    assert (dealer.hand.live, legal(dealer)[0]) == ([3, 1], 3)
    assert dealer.view.ruling.code == "needless-fold"


@pytest.mark.parametrize(
    ("book", "steps", "in_time"),
    [
        ("tournament", "fold 4, fold 5", True),
        ("tournament", "call 4, fold 5", False),
        ("tournament", "fold 4, fold 5, fold 6", False),
        ("cash", "call 4", True),
        ("cash", "fold 4, fold 5", False),
    ],
)
def test_42_a_misdeal(deal, book, steps, in_time):
    dealer = deal(6, (1, 2), f"{steps}, misdeal", book=book)
    assert dealer.view.hand_open != in_time
    if in_time:
        assert (dealer.view.say, positions(dealer.enters("next-hand"))) == (["Misdeal."], (1, 2, 3))


def test_43_one_later_exposed_card_is_the_burn_and_two_are_a_misdeal(deal):
    dealer = deal(4, (1, 2), "exposed card=9c")
    assert dealer.view.say == ["Exposed card, nine of clubs.", "That is the burn."]
    assert dealer.enters("exposed card=2d").hand.ending.outcome == "void"
    dealer.enters("next-hand, exposed card=9c first_or_second=true")
    assert dealer.hand.ending.reason == "Misdeal"


@pytest.mark.parametrize(("book", "how"), [("cash", "with no burn"), ("tournament", "next burn")])
def test_44_a_four_card_flop(deal, book, how):
    dealer = to_the_flop(deal(3, (1, 2), book=book)).enters("board 2c7d9h, four-card-flop")
    assert (dealer.view.board, how in dealer.view.ruling.text) == ((), True)
    assert dealer.enters("board 7d9hKs").view.board == ("7d", "9h", "Ks")


@pytest.mark.parametrize(
    ("row", "book", "checks", "board", "how"),
    [
        (45, "cash", 0, "2c7d9h", "deal the flop again with no burn"),
        (45, "cash", 2, "2c7d9hJc3s", "deal the river again with no burn"),
        (46, "tournament", 1, "2c7d9hJc", "deal the turn again with no burn"),
        (46, "cash", 1, "2c7d9hJc", "Set the card aside"),
    ],
)
def test_a_street_dealt_early(deal, row, book, checks, board, how):
    rounds = ["call 1, check 2", "check 2, check 1"][:checks]
    dealer = deal(2, (1, 2), ",".join([*rounds, f"board {board}", "early-board"]), book=book)
    assert "".join(dealer.view.board) == board[: 2 * (0, 3, 4)[checks]]
    dealer.checks_down()
    assert how in dealer.view.ruling.text
    assert "as ruled" in dealer.view.next_step


@pytest.mark.parametrize(("book", "how"), [("cash", "shuffle"), ("tournament", "draws one")])
def test_47_a_flop_with_no_burn(deal, book, how):
    dealer = to_the_flop(deal(3, (1, 2), book=book)).enters("board 2c7d9h, no-burn")
    assert (dealer.view.board, how in dealer.view.ruling.text) == ((), True)
    dealer.enters("board 2c7dKs, check 2, no-burn")
    assert (len(dealer.view.board), dealer.view.ruling.code) == (3, "burn-stands")
    dealer.enters("check 3, check 1, board Jc, check 2, double-burn")
    assert (len(dealer.view.board), dealer.view.ruling.code) == (4, "burn-stands")


def test_48_a_fouled_deck_returns_everything(deal):
    dealer = to_the_flop(deal(3, (50, 100), "raise 1 300")).enters("fouled-deck")
    assert [share.amount for share in dealer.hand.ending.refunds] == [300, 300, 300]
    assert bets(dealer.enters("next-hand")) == {2: 50, 3: 100}


@pytest.mark.parametrize("mode", ["full", "cards-only"])
def test_the_camera_does_not_put_back_a_street_that_was_taken_off(open_table, mode):
    dealer = open_table(camera=True, mode=mode)
    dealer.sweeps()
    dealer.taps("next-hand")
    dealer.sees("board", "2c 7d 9h")
    dealer.taps("early-board")
    assert dealer.view.board == ()
    dealer.sees("board")
    dealer.sees("board", "2c Ks 4h")
    assert (dealer.view.board, dealer.view.hand_number, dealer.asked) == (("2c", "Ks", "4h"), 1, [])
