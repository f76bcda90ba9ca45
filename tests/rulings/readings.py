"""What the dealer's screen says, in forms that are quick to compare."""

ROYAL = "board AsKsQsJsTs"
BOARD = "board 2c7d9hJc3s"
FLOOR = "by=Floor reason=Seen"


def _number(text):
    return text and int(text.replace(",", ""))


def legal(dealer):
    turn = dealer.view.turn
    return turn.seat, _number(turn.call_to), _number(turn.min_raise_to)


def most(dealer):
    return _number(dealer.view.turn.max_raise_to)


def bets(dealer):
    return {seat.seat: _number(seat.bet) for seat in dealer.view.seats if seat.bet}


def pots(dealer):
    return [_number(pot.amount) for pot in dealer.view.pots]


def positions(dealer):
    """The button, the small blind if it is posted, and the big blind."""
    hand = dealer.hand
    return (
        hand.button,
        hand.small_blind if hand.small_blind in hand.players else None,
        hand.big_blind,
    )


def paid(dealer):
    totals = {}
    for share in (share for pot in dealer.hand.ending.pots for share in pot.shares):
        totals[share.seat] = totals.get(share.seat, 0) + share.amount
    return totals


def to_the_flop(dealer):
    while dealer.hand.betting_round == 0:
        turn = dealer.view.turn
        dealer.taps("check" if turn.may_check else "call", seat=turn.seat)
    return dealer


def then_next_hand(dealer, between=""):
    while turn := dealer.view.turn:
        dealer.taps("fold", seat=turn.seat)
    return dealer.enters(f"award, {between}, next-hand")
