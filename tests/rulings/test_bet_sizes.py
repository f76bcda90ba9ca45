import pytest

from tests.rulings.readings import FLOOR, bets, legal, most, pots, to_the_flop


@pytest.mark.parametrize(
    ("row", "steps", "expected"),
    [
        (14, "bet 2 600, raise 3 1600, raise 4 3600", (5, 3600, 5600)),
        (16, "all-in 2 20", (3, 20, 120)),
        (18, "bet 2 2000, raise 3 8000", (4, 8000, 14000)),
        (27, "bet 2 100, all-in 3 140", (4, 140, 240)),
        (27, "bet 2 100, all-in 3 140, call 4, fold 5, fold 1", (2, 140, None)),
        (29, "check 2, all-in 3 20, call 4, fold 5, fold 1", (2, 20, None)),
        (30, "bet 2 100, all-in 3 125, call 4, all-in 5 200, call 1", (2, 200, 300)),
        (30, "bet 2 100, all-in 3 125, call 4, all-in 5 200, call 1, call 2", (4, 200, None)),
        (31, "bet 2 300, all-in 3 500, all-in 4 650, all-in 5 800", (1, 800, 1100)),
        (32, "bet 2 100, all-in 3 160, all-in 4 220, all-in 5 240, call 1", (2, 240, 340)),
    ],
)
def test_no_limit_after_the_flop(deal, row, steps, expected):
    assert legal(to_the_flop(deal(5, (50, 100))).enters(steps)) == expected


@pytest.mark.parametrize(
    ("row", "blinds", "steps", "expected"),
    [
        (15, (50, 100), "all-in 4 150", (1, 150, 250)),
        (28, (2000, 4000), "call 4, all-in 1 7500, fold 2", (3, 7500, 11500)),
        (28, (2000, 4000), "call 4, all-in 1 7500, fold 2, call 3", (4, 7500, None)),
        (28, (2000, 4000), "call 4, all-in 1 7500, fold 2, raise 3 11500", (4, 11500, 15500)),
        ("least raises in a row", (10, 25), "raise 4 50, raise 1 75", (2, 75, 100)),
        ("a short all-in is legal", (1, 2), "raise 4 22, all-in 1 29", (2, 29, 49)),
    ],
)
def test_no_limit_before_the_flop(deal, row, blinds, steps, expected):
    assert legal(deal(4, blinds, steps)) == expected


@pytest.mark.parametrize(
    ("row", "bet", "chips", "to", "said"),
    [
        (17, 1000, "amount=1400 smallest=100", 1000, "A call of 1,000: return 400."),
        (17, 1000, "amount=1500 smallest=100", 2000, "A raise to 2,000: 500 more is owed."),
        (17, 1000, "amount=1900 smallest=100", 2000, "A raise to 2,000"),
        (17, 1000, "amount=1400 smallest=100 said_raise=true", 2000, "A raise to 2,000"),
        (19, 200, "amount=1000 smallest=1000", 200, "A call of 200: return 800."),
        (19, 200, "amount=1000 smallest=1000 said_raise=true", 1000, "A raise to 1,000."),
        (19, 0, "amount=1000 smallest=1000", 1000, "A bet of 1,000."),
        (20, 1200, "amount=2000 smallest=1000", 1200, "No chip can be spared."),
        (20, 1200, "amount=2000 smallest=1000 last_chips=true", 1200, "A call of 1,200"),
        (24, 8000, "amount=2000 smallest=1000", 8000, "6,000 more is owed"),
    ],
)
def test_chips_put_in_after_the_flop(deal, row, bet, chips, to, said):
    dealer = to_the_flop(deal(4, (50, 100))).enters(f"bet 2 {bet}" if bet else "check 2")
    dealer.enters(f"put-in 3 {chips}")
    assert (bets(dealer)[3], dealer.hand.players[3].all_in) == (to, False)
    assert said in dealer.view.ruling.text
    assert "TDA" in dealer.view.ruling.source


@pytest.mark.parametrize(
    ("chips", "to"),
    [("1300", 1100), ("1400", 1700), ("1500", 1700), ("1300 last_chips=true", 1300)],
)
def test_21_half_a_raise_is_the_line(deal, chips, to):
    dealer = deal(5, (250, 500), f"raise 4 1100, put-in 5 smallest=100 amount={chips}")
    assert (bets(dealer)[5], dealer.hand.players[5].all_in) == (to, "last" in chips)


def test_22_one_chip_added_to_a_blind_is_a_call(deal):
    dealer = deal(4, (25, 50), "raise 4 600, fold 1, fold 2, put-in 3 amount=1000 smallest=1000")
    assert pots(dealer) == [1225]


@pytest.mark.parametrize(("noticed", "to"), [("after-all-acted", 1200), ("after-next-card", 1000)])
def test_23_an_undersized_raise_that_was_called(deal, noticed, to):
    dealer = to_the_flop(deal(4, (50, 100)))
    dealer.enters(f"bet 2 600, wrong-size 3 1000 noticed={noticed}, call 4, call 1")
    assert bets(dealer) == {1: to, 2: 600, 3: to, 4: to}


def test_24_the_floor_may_let_an_undercall_of_a_raise_be_given_up(deal):
    dealer = to_the_flop(deal(4, (50, 100))).enters("bet 2 2000")
    assert dealer.refuses(f"forfeit 3 1000 {FLOOR}") == "must-call"
    assert dealer.enters("raise 3 8000").refuses("forfeit 4 2000") == "unsigned"
    assert pots(dealer.enters(f"forfeit 4 2000 {FLOOR}, fold 1, call 2")) == [18400]


@pytest.mark.parametrize(("raised_to", "bet"), [(1200, 500), (1300, 5000)])
def test_25_five_means_what_fits_the_pot(deal, raised_to, bet):
    dealer = to_the_flop(deal(4, (200, 400), f"raise 4 {raised_to}"))
    assert bets(dealer.enters("said 2 number=5")) == {2: bet}


@pytest.mark.parametrize(("book", "to"), [("cash", 1000), ("tournament", 400)])
def test_26_a_raise_in_two_motions(deal, book, to):
    steps = "put-in 4 amount=200 smallest=200 said_raise=true second_motion=800"
    assert bets(deal(4, (100, 200), steps, book=book))[4] == to


@pytest.mark.parametrize(
    ("row", "steps", "expected"),
    [
        (33, "bet 2 20, all-in 3 30, call 4, call 1", (2, 30, 50)),
        (33, "bet 2 20, all-in 3 25, call 4, call 1", (2, 25, None)),
        (34, "all-in 2 5", (3, 5, 20)),
        (34, "all-in 2 15", (3, 15, 35)),
        (35, "bet 2 20, raise 3 40, raise 4 60, raise 1 80", (2, 80, None)),
        (35, "bet 2 20, raise 3 40, raise 4 60, raise 1 80, fold 2, fold 3", (4, 80, None)),
        (35, "bet 2 20, raise 3 40, fold 4, fold 1, raise 2 60, raise 3 80", (2, 80, 100)),
    ],
)
def test_fixed_limit(deal, row, steps, expected):
    dealer = to_the_flop(deal(4, (10, 20), structure="fixed-limit")).enters(steps)
    assert (legal(dealer), most(dealer)) == (expected, expected[2])


@pytest.mark.parametrize(("seats", "least"), [(3, None), (2, 120)])
def test_35_a_tournaments_cap_holds_until_two_are_left_in_it(deal, seats, least):
    dealer = deal(seats, (10, 20), "fold 1" * (seats == 3), "fixed-limit", book="tournament")
    for to in 40, 60, 80, 100:
        dealer.taps("raise", seat=dealer.view.turn.seat, to=to)
    assert legal(dealer)[2] == least


def test_fixed_limit_bets_double_on_the_turn(deal):
    dealer = to_the_flop(deal(2, (10, 20), structure="fixed-limit")).enters("check 2, check 1")
    assert (legal(dealer), dealer.refuses("bet 2 60")) == ((2, 0, 40), "raise-too-large")


def test_36_the_most_in_pot_limit(deal):
    assert most(to_the_flop(deal(4, (5, 25), structure="pot-limit")).enters("bet 2 50")) == 250


def test_37_short_and_dead_blinds_count_as_whole_until_the_flop(deal):
    dealer = deal(5, (100, 200), "short-blind 3 amount=100", "pot-limit", button="dead")
    assert most(dealer) == 700
    assert most(dealer.enters("call 4, fold 5, fold 1, call 2")) == 500
    dealer.enters("fold 2, board 2c7d9hJc3s, muck 3, award, leave 3, next-hand")
    assert (bets(dealer), most(dealer)) == ({4: 200}, 700)


@pytest.mark.parametrize(("as_big", "to"), [(False, 35), (True, 40)])
def test_38_the_small_blind_in_pot_limit(deal, as_big, to):
    assert most(deal(4, (5, 10), structure="pot-limit", small_blind_counts_as_big=as_big)) == to


def test_38_a_house_may_round_the_pot_up(deal):
    dealer = deal(4, (5, 10), "raise 4 20", "pot-limit", stakes={"pot_rounded_to": 25})
    assert most(to_the_flop(dealer)) == 100


@pytest.mark.parametrize(
    ("book", "bet", "noticed", "to"),
    [
        ("tournament", "11500", "after-all-acted", 10500),
        ("tournament", "11500", "after-next-card", 11500),
        ("cash", "11500", "after-action", 10500),
        ("cash", "11500", "after-all-acted", 11500),
        ("tournament", "9500 said_pot=true", "at-once", 10500),
        ("tournament", "9500 said_pot=true", "after-action", 9500),
    ],
)
def test_39_a_miscounted_pot(deal, book, bet, noticed, to):
    dealer = to_the_flop(deal(3, (500, 1000), "raise 1 3500", "pot-limit", book=book))
    assert bets(dealer.enters(f"wrong-size 2 {bet} noticed={noticed}")) == {2: to}
