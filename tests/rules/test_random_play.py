"""Properties of any hand at all, and the recorded results of real ones."""

import tomllib
from dataclasses import replace
from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from dealer_assist.rules import commands as cmd
from dealer_assist.rules.betting import turn
from dealer_assist.rules.cards import DECK, parse_cards
from dealer_assist.rules.showdown import yet_to_show
from tests.rules.play import deal, paid, play


def offered(hand, rng, deck):
    """One of the things that the state says is possible now."""
    now, chip = turn(hand), hand.house.smallest_chip
    if hand.uncounted and (not now or not now.may_call or rng.random() < 0.3):
        return cmd.CountAllIn(hand.uncounted.level + chip * rng.randint(1, 40))
    if now:
        stay = cmd.Check(now.seat) if now.may_check else cmd.Call(now.seat)
        folding = rng.choice([seat for seat in hand.live if not hand.players[seat].all_in])
        options = [stay] * 6 + [cmd.Fold(now.seat), cmd.Fold(folding)]
        if not hand.uncounted:
            short = rng.randrange(hand.players[now.seat].bet, hand.to_match + 1, chip)
            options.append(cmd.AllIn(now.seat, short or hand.to_match))
        if now.min_raise_to:
            options += [
                cmd.RaiseTo(now.seat, now.min_raise_to + chip * rng.randint(0, 9)),
                cmd.AllIn(now.seat, hand.to_match + chip * rng.randint(1, 9)),
                cmd.AllIn(now.seat),
            ]
        return rng.choice(options)
    if hand.next_street and len(hand.live) > 1:
        return cmd.DealBoard(tuple(deck.pop() for _ in range(hand.next_street.cards)))
    if waiting := yet_to_show(hand):
        seat = rng.choice(waiting)
        return (
            cmd.Muck(seat) if rng.random() < 0.3 else cmd.TableHand(seat, (deck.pop(), deck.pop()))
        )
    return cmd.Award()


@settings(max_examples=600)
@given(st.integers(2, 10), st.sampled_from([1, 5]), st.randoms(use_true_random=True))
def test_what_is_offered_is_accepted_and_every_chip_is_accounted_for(seats, chip, rng):
    house = {"rake_basis_points": 750, "rake_cap": 6 * chip, "jackpot_drop": chip}
    table = deal(seats, blinds=(chip, 2 * chip), smallest_chip=chip, **house)
    deck = rng.sample(DECK, len(DECK))
    while table.open_hand:
        table = play(table, [offered(table.hand, rng, deck)])
    players, pots = table.hand.players, table.hand.ending.pots
    dropped = sum(pot.rake + pot.jackpot for pot in pots)
    assert sum(paid(table).values()) + dropped == sum(p.total for p in players.values())
    assert sum(pot.rake for pot in pots) <= 6 * chip
    for seat, won in paid(table).items():
        assert not players[seat].folded
        assert won % chip == 0
        if players[seat].all_in and len(pots) > 1 and seat not in pots[-1].seats:
            assert won <= sum(min(p.total, players[seat].total) for p in players.values())


def recorded_result(record):
    """Plays a PHH record as a dealer would enter it, saying "all in" when a stack is used up."""
    stacks = dict(enumerate(record["starting_stacks"], 1))
    table = deal(len(stacks), blinds=record["blinds_or_straddles"][:2])
    table = play(replace(table, hand=None), f"button {len(stacks)}, start")
    for who, action, *rest in map(str.split, record["actions"]):
        hand, seat = table.hand, int(who[1:] or 0)
        if action == "db":
            step = cmd.DealBoard(parse_cards(rest[0]))
        elif action == "sm" and len(hand.live) > 1:
            step = cmd.TableHand(seat, parse_cards(rest[0])) if rest else cmd.Muck(seat)
        elif action == "f":
            step = cmd.Fold(seat)
        elif action in ("cc", "cbr"):
            most = stacks[seat] - hand.players[seat].total + hand.players[seat].bet
            to = int(rest[0]) if rest else hand.to_match
            stay = cmd.Check(seat) if turn(hand).may_check else cmd.Call(seat)
            step = cmd.AllIn(seat, most) if to >= most else cmd.RaiseTo(seat, to) if rest else stay
        else:
            continue
        table = play(table, [step])
    table = play(table, "award")
    players, won = table.hand.players, paid(table)
    return [stack - players[seat].total + won.get(seat, 0) for seat, stack in stacks.items()]


def test_reaches_the_recorded_stacks_of_real_hands(real_data):
    records = tomllib.loads((real_data / "hands" / "pluribus.phhs").read_text())
    for name, record in islice(records.items(), 2000):
        pairs = zip(recorded_result(record), record["finishing_stacks"], strict=True)
        assert all(abs(ours - theirs) <= 0.5 for ours, theirs in pairs), name
