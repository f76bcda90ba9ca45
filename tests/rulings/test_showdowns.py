import pytest

from tests.rulings.readings import BOARD, FLOOR, ROYAL, legal, paid, pots, to_the_flop

SIDE_POT = "all-in 1 700, call 2, call 3, bet 2 1000, all-in 3 1000"
RAKE = {"rake": {"percent": 10, "cap": 5}}


def test_49_side_pots_show_first_and_are_paid_first(deal):
    dealer = deal(3, (50, 100), f"{SIDE_POT}, {BOARD}")
    assert (pots(dealer), dealer.view.say) == ([2100, 2000], ["Seat 2, show, please."])
    dealer.enters("show 2 KsKd, muck 3, show 1 AsAd, award")
    assert [line[:8] for line in dealer.view.say] == ["Side pot", "Main pot"]


def test_49_a_tournament_turns_every_hand_up(deal):
    dealer = deal(3, (50, 100), SIDE_POT, book="tournament")
    assert ("All hands face up, please." in dealer.view.say, dealer.refuses("muck 3")) == (
        True,
        "must-show",
    )


def test_50_the_odd_chip_is_the_smallest_in_play(deal):
    steps = f"all-in 1 50, fold 2, {ROYAL}, show 1 2c2d, show 3 3c3d, award"
    assert paid(deal(3, (25, 50), steps, settings={"smallest_chip": 25})) == {3: 75, 1: 50}


@pytest.mark.parametrize(
    ("odd_chip", "shares"), [("button", {3: 5, 4: 5, 1: 4}), ("high-card", {1: 5, 4: 5, 3: 4})]
)
def test_51_two_odd_chips(deal, odd_chip, shares):
    steps = (
        f"all-in 4 4, all-in 1 4, fold 2, call 3, {ROYAL}, show 3 2c2d, show 4 3c9d, show 1 4c9h"
    )
    assert paid(deal(4, (2, 2), f"{steps}, award", odd_chip=odd_chip)) == shares


def test_52_an_odd_chip_from_each_pot(deal):
    steps = (
        "call 4, all-in 5 5, call 1, call 2, call 3, call 4, bet 2 5, fold 3, raise 4 15, call 1"
    )
    dealer = deal(5, (1, 2), f"{steps}, fold 2, check 4, check 1, check 4, check 1, {BOARD}")
    dealer.enters("show 4 AsKd, show 1 AhKc, show 5 4c5d, award")
    assert (pots(dealer), paid(dealer)) == ([25, 35], {4: 31, 1: 29})


@pytest.mark.parametrize(
    ("river", "first"),
    [("check 2, check 3, check 1", 2), ("check 2, check 3, bet 1 5, call 2, call 3", 1)],
)
def test_53_who_shows_first(deal, river, first):
    dealer = to_the_flop(deal(3, (1, 2))).enters("check 2, check 3, check 1")
    dealer.enters(f"check 2, bet 3 5, call 1, call 2, {BOARD}, {river}")
    assert dealer.view.say[-1] == f"Seat {first}, show, please."


def test_54_the_last_hand_wins_unseen_and_a_tabled_one_cannot_be_mucked(deal):
    dealer = deal(3, (50, 100), BOARD)
    dealer.checks_down()
    assert dealer.refuses("show 2 As") == "part-of-a-hand"
    assert dealer.enters("show 2 AsAd").refuses("muck 2") == "already-tabled"
    assert dealer.refuses("kill 2") == "unsigned"
    assert paid(dealer.enters("undo, muck 2, muck 3, award")) == {1: 300}


def test_55_a_killed_hand_gets_back_only_its_uncalled_bet(deal):
    dealer = to_the_flop(deal(3, (50, 100))).enters(f"bet 2 200, raise 3 800, kill 3 {FLOOR}")
    assert (dealer.view.notes, legal(dealer)) == (["Return 600 uncalled to seat 3."], (1, 200, 400))
    assert paid(dealer.enters("fold 1, award")) == {2: 700}


@pytest.mark.parametrize(
    ("row", "steps", "drop"),
    [
        (56, "raise 1 23, fold 2, call 3, fold 3", "Rake 4"),
        (57, "all-in 1 50, all-in 2 200, call 3", "Rake 5"),
    ],
)
def test_the_rake_rounds_down_and_is_capped_for_the_hand(deal, row, steps, drop):
    assert deal(3, (1, 2), steps, settings=RAKE).view.drop == drop


@pytest.mark.parametrize(("first", "rakes"), [("main-pot", [5, 0, 0]), ("side-pot", [0, 0, 5])])
def test_57_which_pot_pays(deal, first, rakes):
    steps = (
        f"all-in 4 50, all-in 1 100, all-in 2 200, call 3, {BOARD}, muck 1, muck 2, muck 4, award"
    )
    ending = deal(4, (1, 2), steps, settings=RAKE, raked_first=first).hand.ending
    assert [(pot.amount, pot.rake) for pot in ending.pots] == list(
        zip([200, 150, 200], rakes, strict=True)
    )


@pytest.mark.parametrize(
    ("settings", "seats", "drop"),
    [
        ({"rake": {"steps": [[10, 1], [30, 2], [90, 3]]}}, 4, "Rake 2"),
        ({"rake": {"fixed": 3}}, 4, "Rake 3"),
        ({"rake": {"percent": 10, "cap": 6, "caps_by_players": [[3, 2], [5, 4]]}}, 3, "Rake 2"),
        ({"rake": {"percent": 10, "cap": 6, "caps_by_players": [[3, 2], [5, 4]]}}, 4, "Rake 4"),
        ({"rake": {"percent": 10, "cap": 6, "caps_by_players": [[3, 2], [5, 4]]}}, 6, "Rake 6"),
        ({"jackpot": {"steps": [[10, 1], [20, 2]], "min_players": 4}}, 4, "Jackpot 2"),
        ({"jackpot": {"steps": [[10, 1], [20, 2]], "min_players": 4}}, 3, ""),
        ({**RAKE, "jackpot": {"drop": 1, "min_pot": 80}}, 4, "Rake 5 · Jackpot 1"),
    ],
)
def test_58_the_houses_money(deal, settings, seats, drop):
    dealer = deal(seats, (10, 20), settings=settings)
    assert dealer.view.drop == ""
    assert to_the_flop(dealer).view.drop == drop


@pytest.mark.parametrize(
    ("board", "shares"), [("first", {1: 51, 3: 50}), ("second", {1: 50, 3: 51})]
)
def test_58_running_it_twice(deal, board, shares):
    steps = "call 1, fold 2, check 3, board 2c7d9h, all-in 3 48, call 1, run-twice"
    dealer = deal(3, (1, 2), f"{steps}, show 1 AsAd, show 3 KsKd, board Jc3s", odd_chip_board=board)
    assert (dealer.view.award, dealer.view.street.name) == (None, "second turn")
    assert dealer.refuses("board Jc") == "card-twice"
    assert paid(dealer.enters("board Kh4d, award")) == shares
    assert dealer.view.say == [
        "First board. Seat 1 wins: pair of aces.",
        "Second board. Seat 3 wins: three kings.",
    ]


def test_the_camera_reads_the_second_board_in_its_own_zone(open_table):
    dealer = open_table(seats=2, camera=True)
    dealer.sweeps()
    dealer.enters("next-hand, call 1, check 2")
    dealer.sees("board", "2c 7d 9h")
    dealer.enters("all-in 2 50, call 1, run-twice")
    dealer.sees("board2", "Kh")
    dealer.sees_streets("2c 7d 9h Jc 3s")
    dealer.sees("board2", "Kh ??")
    assert dealer.asked == ["Enter the second river: it could not be read."]
    dealer.sees("board2", "Kh 4d")
    assert (dealer.view.second_board, dealer.asked) == (("2c", "7d", "9h", "Kh", "4d"), [])


def test_the_floor_awards_a_pot_and_replaces_a_card(deal):
    dealer = deal(3, (1, 2), f"all-in 1 10, all-in 2 50, call 3, {BOARD}, show 1 AsAd, show 2 KsKd")
    dealer.enters(f"correct wrong=Ad right=4d {FLOOR}, muck 3")
    dealer.taps("award-pot", pot=2, seats=[2, 3], by="Floor", reason="Mucked by the dealer")
    assert paid(dealer.enters("award")) == {2: 30 + 40, 3: 40}
    assert "Ruled by Floor: Mucked by the dealer" in [step.text for step in dealer.story().steps]


BAD_BEAT = {"bad_beat": {"prize": 1000, "percents": [40, 30, 30], "min_pot": 20}, "high_hand": {}}


@pytest.mark.parametrize(
    ("board", "loser", "winner", "qualified"),
    [
        ("TcTdJcJd2s", "ThTs", "JhJs", {"bad-beat": 4, "high-hand": 1}),
        ("9c9dJcJd2s", "9h9s", "JhJs", {"high-hand": 1}),
        ("TcTdThJc9c", "TsAd", "Qc8c", {"high-hand": 1}),
        ("TcTd9c8c7c", "ThTs", "Jc2d", {"high-hand": 4}),
        ("AcAdAhKcKd", "2h2s", "3h3s", {}),
    ],
)
def test_jackpots_need_the_hand_and_both_cards(deal, board, loser, winner, qualified):
    steps = f"all-in 4 50, call 1, fold 2, fold 3, board {board}, show 4 {loser}, show 1 {winner}"
    dealer = deal(4, (1, 2), steps, settings=BAD_BEAT)
    assert "floor" not in str(dealer.view.notes)
    found = dealer.enters("award").hand.ending.qualified
    assert {each.promotion: each.hand.seat for each in found} == qualified
    assert "bad" not in " ".join(dealer.view.say)
    if "bad-beat" in qualified:
        assert "400 to seat 4, 300 to seat 1, 150 to seat 2, 150 to seat 3" in dealer.view.notes[0]


def test_a_call_out_of_turn_lapses_with_the_bet_of_a_killed_hand(deal):
    dealer = to_the_flop(deal(4, (1, 2))).enters("bet 2 100, out-of-turn 4 action=call")
    assert legal(dealer.enters(f"kill 2 {FLOOR}, check 3")) == (4, 0, 2)


def test_a_hand_killed_before_the_flop_is_out_pays_no_rake_and_only_the_floor_revives_it(deal):
    settings = {"rake": {"percent": 10, "no_flop_no_drop": True}}
    dealer = deal(2, (1, 2), f"raise 1 30, call 2, kill 2 {FLOOR}", settings=settings)
    assert (dealer.view.drop, dealer.refuses("undo")) == ("", "unsigned")
    assert dealer.enters(f"undo {FLOOR}").hand.live == [2, 1]


def test_omaha_is_dealt_by_touch(deal):
    steps = "call 1, check 2, board AsKsQs2s7d"
    dealer = deal(2, (1, 2), steps, "pot-limit", settings={"game": "omaha"})
    dealer.checks_down()
    assert paid(dealer.enters("show 1 Js3d4d5c, show 2 7c8h9h9d, award")) == {2: 4}
