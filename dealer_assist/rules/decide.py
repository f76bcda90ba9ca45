"""`decide`: the events that a command leads to, or the reason that it is refused."""

from dataclasses import replace

from dealer_assist.rules import commands as cmd
from dealer_assist.rules import events as ev
from dealer_assist.rules.betting import count_all_in, wager
from dealer_assist.rules.button import Seat, blinds
from dealer_assist.rules.cards import Card, repeated
from dealer_assist.rules.commands import Refusal
from dealer_assist.rules.showdown import settle
from dealer_assist.rules.state import Hand, Table


def decide(table: Table, command: cmd.Command) -> list[ev.Event] | Refusal:
    hand = table.open_hand
    if isinstance(command, cmd.SeatPlayers | cmd.MoveButton | cmd.StartHand):
        if hand:
            return Refusal("hand-open", "Finish this hand first: award it, or void it.")
        return _between_hands(table, command)
    if hand is None:
        return Refusal("no-hand", 'No hand is being dealt. Tap "Next hand".')
    match command:
        case cmd.CountAllIn():
            return count_all_in(hand, command.to)
        case cmd.DealBoard():
            return _deal_board(hand, command.cards)
        case cmd.TableHand():
            return _table_hand(hand, command.seat, command.cards)
        case cmd.Muck():
            return _muck(hand, command.seat)
        case cmd.CorrectCard():
            if command.wrong not in hand.face_up:
                return Refusal("card-not-out", f"{command.wrong} is not face up in this hand.")
            corrected = ev.CardCorrected(command.wrong, command.right)
            return _card_twice(hand, (command.right,)) or [corrected]
        case cmd.Award():
            ending = settle(hand)
            return ending if isinstance(ending, Refusal) else [ending]
        case cmd.Sweep():
            return _sweep(hand, command.doubt)
        case cmd.VoidHand():
            uncounted = hand.uncounted.seats if hand.uncounted else ()
            counted = (seat for seat in hand.players if seat not in uncounted)
            shares = (ev.Share(seat, hand.players[seat].total) for seat in counted)
            refunds = tuple(share for share in shares if share.amount)
            return [ev.HandEnded("void", (), (), (), refunds, uncounted, command.reason)]
    return wager(hand, command)


def may_table(hand: Hand, seat: Seat) -> Refusal | None:
    """Why this seat cannot table its hand now, if it cannot."""
    if not hand.betting_over:
        return Refusal("betting-open", "Hands are tabled once the betting is finished.")
    if seat in hand.tabled:
        return Refusal("already-tabled", f"Seat {seat}'s hand is already tabled.", {"seat": seat})
    # With no entries, nobody has said who was dealt in.
    anyone = hand.cards_only and 1 <= seat <= hand.house.seats
    if seat not in hand.live and not anyone:
        return Refusal("no-live-hand", f"Seat {seat} has no live hand.", {"seat": seat})
    if len(hand.live) < 2:
        return Refusal("uncontested", f"Seat {seat} wins without showing.", {"seat": seat})
    return None


def _between_hands(
    table: Table, command: cmd.SeatPlayers | cmd.MoveButton | cmd.StartHand
) -> list[ev.Event] | Refusal:
    house, seats, button = table.house, table.dealt_in, table.next_button
    if isinstance(command, cmd.SeatPlayers):
        if not set(command.seats) <= set(table.all_seats):
            return Refusal("no-such-seat", f"This table has seats 1 to {house.seats}.")
        return [ev.PlayersSeated(tuple(sorted(set(command.seats))))]
    if isinstance(command, cmd.MoveButton):
        if command.seat not in seats:
            return Refusal("empty-seat", f"Seat {command.seat} is not dealt in. Choose a player.")
        return [ev.ButtonMoved(command.seat)]
    if button is None:
        return Refusal("too-few-players", "A hand needs two players. Deal another seat in.")
    small, big = blinds(seats, button)
    number = table.hand.number + 1 if table.hand else 1
    events: list[ev.Event] = [ev.HandStarted(number, house, seats, button, small, big)]
    if house.mode == "full":
        events.append(ev.BlindPosted(small, "small", house.small_blind))
        events.append(ev.BlindPosted(big, "big", house.big_blind))
    return events


def _card_twice(hand: Hand, cards: tuple[Card, ...]) -> Refusal | None:
    if card := repeated((*hand.face_up, *cards)):
        why = f"{card} is already in this hand. If there really are two, call the floor."
        return Refusal("card-twice", why, {"card": card})
    return None


def _deal_board(hand: Hand, cards: tuple[Card, ...]) -> list[ev.Event] | Refusal:
    """Taken even ahead of the betting: a card that is out is out, and entries may lag."""
    if len(hand.live) < 2:
        return Refusal("uncontested", "The hand is over. Cards dealt now do not play.")
    if refusal := _card_twice(hand, cards):
        return refusal
    events: list[ev.Event] = []
    while cards or not events:
        street = hand.next_street
        if street is None:
            return Refusal("board-full", f"A board has only {hand.game.board_cards} cards.")
        if len(cards) < street.cards:
            noun = "one card" if street.cards == 1 else f"{street.cards} cards"
            return Refusal("part-of-a-street", f"The {street.name} is {noun}.")
        dealt, cards = cards[: street.cards], cards[street.cards :]
        events.append(ev.BoardDealt(street.name, dealt))
        hand = replace(hand, board=hand.board + dealt)
    return events


def _table_hand(hand: Hand, seat: Seat, cards: tuple[Card, ...]) -> list[ev.Event] | Refusal:
    if len(cards) != hand.game.hole_cards:
        return Refusal("part-of-a-hand", f"A tabled hand is all {hand.game.hole_cards} cards.")
    return may_table(hand, seat) or _card_twice(hand, cards) or [ev.HandTabled(seat, cards)]


def _muck(hand: Hand, seat: Seat) -> list[ev.Event] | Refusal:
    if hand.cards_only:
        return Refusal(
            "no-mucking", "Only tabled hands count at this table. A muck needs no entry."
        )
    return may_table(hand, seat) or [ev.HandMucked(seat)]


def _sweep(hand: Hand, doubt: str) -> list[ev.Event] | Refusal:
    if not hand.cards_only:
        return Refusal("pot-not-awarded", "Finish this hand first: award it, or void it.")
    if doubt:
        return [ev.HandEnded("unresolved", reason=doubt)]
    ending = settle(hand)
    return [ev.HandEnded("no-showdown") if isinstance(ending, Refusal) else ending]
