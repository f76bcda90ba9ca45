"""The dealer's view. This is an allow-list: only what is named here reaches a screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from dealer_assist.journal.records import Announced
from dealer_assist.journal.store import Line
from dealer_assist.rules import events as ev
from dealer_assist.rules.betting import blind_posted, turn
from dealer_assist.rules.button import Seat
from dealer_assist.rules.cards import Card
from dealer_assist.rules.commands import Refusal
from dealer_assist.rules.decide import may_table
from dealer_assist.rules.games import GAMES
from dealer_assist.rules.pots import drops, pots
from dealer_assist.rules.showdown import best_of, settle, shown_hands
from dealer_assist.rules.state import Hand, Player, Table
from dealer_assist.table.announcer import pot_name, seats_named
from dealer_assist.table.prompts import next_step, notes
from dealer_assist.table.questions import Question
from dealer_assist.table.reconciler import Reconciler
from dealer_assist.table.story import events_of
from dealer_assist.table.taps import hand_from_shoe, street_from_shoe


@dataclass(frozen=True)
class Sensor:
    name: str
    problem: str | None = None


@dataclass(frozen=True)
class SeatView:
    seat: Seat
    dealt_in: bool
    """In the open hand, or else in the next."""
    button: bool
    status: str
    holding: bool
    bet: str
    cards: tuple[Card, ...]
    hand: str
    verdict: str
    may_be_short: bool
    may_show: bool
    shoe_can_show: bool


@dataclass(frozen=True)
class PotView:
    name: str
    amount: str
    detail: str


@dataclass(frozen=True)
class TurnView:
    seat: Seat
    may_check: bool
    may_call: bool
    call_to: str | None
    raise_word: str
    min_raise_to: str | None


@dataclass(frozen=True)
class StreetView:
    name: str
    cards: int
    shoe_can_show: bool


@dataclass(frozen=True)
class DealerView:
    version: int
    table: str
    game: str
    cards_only: bool
    decimals: int
    hole_cards: int
    board_cards: int
    hand_number: int | None
    hand_open: bool
    seats: list[SeatView]
    board: tuple[Card, ...]
    lifted: list[Card]
    """The best hand's five cards, and the hole cards that play for other winners."""
    pots: list[PotView]
    drop: str
    say: list[str]
    next_step: str
    notes: list[str]
    questions: list[Question]
    turn: TurnView | None
    street: StreetView | None
    to_count: Seat | None
    award: str | None
    may_start: bool
    may_reseat: bool
    undo: str | None
    sensors: list[Sensor]


def dealer_view(
    name: str,
    version: int,
    table: Table,
    lines: Sequence[Line],
    reconciler: Reconciler,
    sensors: list[Sensor],
    undo: str | None,
) -> DealerView:
    """`lines` are the journal's standing lines since the last deal."""
    hand, live = table.hand, table.open_hand
    house = live.house if live else table.house
    game, ending = GAMES[house.game], _ending(hand, reconciler)
    stakes = f" {house.written(house.small_blind)}/{house.written(house.big_blind)}"
    leaders = ending.winners if ending else best_of(live, live.tabled) if live else ()
    shown = hand.ending.shown if hand and hand.ending else shown_hands(hand) if hand else ()
    events = events_of(lines)
    has_shoe = any(sensor.name == "Shoe" for sensor in sensors)
    return DealerView(
        version=version,
        table=name,
        game=game.title + (", cards only" if house.mode == "cards-only" else stakes),
        cards_only=house.mode == "cards-only",
        decimals=house.decimals,
        hole_cards=game.hole_cards,
        board_cards=game.board_cards,
        hand_number=hand.number if hand else None,
        hand_open=live is not None,
        seats=[
            _seat(table, Seat(number), shown, leaders, reconciler)
            for number in range(1, house.seats + 1)
        ],
        board=hand.board if hand else (),
        lifted=_lifted(hand, shown, leaders) if hand else [],
        pots=_pots(hand, ending) if hand else [],
        drop=_drop(hand, ending) if hand else "",
        say=_last_said(lines),
        next_step=next_step(table),
        notes=notes(table, events, reconciler, has_shoe),
        questions=reconciler.questions(table),
        turn=_turn(live) if live else None,
        street=_street(live, reconciler) if live else None,
        to_count=live.uncounted.seats[0] if live and live.uncounted else None,
        award=f"Award to {seats_named(ending.winners)}" if live and ending else None,
        may_start=table.next_button is not None and (not live or (live.cards_only and not ending)),
        may_reseat=not live or all(isinstance(e, ev.HandStarted | ev.BlindPosted) for e in events),
        undo=undo,
        sensors=sensors,
    )


def _ending(hand: Hand | None, reconciler: Reconciler) -> ev.HandEnded | None:
    """How the hand ended, or how it will if the dealer confirms the award now."""
    if hand is None or hand.ending or reconciler.doubt():
        return hand.ending if hand else None
    ending = settle(hand)
    return None if isinstance(ending, Refusal) else ending


def _lifted(hand: Hand, shown: Sequence[ev.ShownHand], leaders: Sequence[Seat]) -> list[Card]:
    best = best_of(hand, hand.tabled)[:1]
    return [
        card
        for each in shown
        for card in each.five
        if each.seat in leaders and (each.seat in best or card not in hand.board)
    ]


def _seat(
    table: Table,
    seat: Seat,
    shown: Sequence[ev.ShownHand],
    leaders: Sequence[Seat],
    reconciler: Reconciler,
) -> SeatView:
    hand, live = table.hand, table.open_hand
    player = live.players.get(seat, Player()) if live else Player()
    dealt_in = seat in (live.players if live else table.dealt_in)
    mucked = bool(live and seat in live.mucked)
    statuses = {
        "Out": not dealt_in,
        "Folded": player.folded,
        "Mucked": mucked,
        "All in": player.all_in,
    }
    verdict = "Wins" if not live else "Best so far" if seat in live.tabled else ""
    uncounted = live and live.uncounted and seat in live.uncounted.seats
    return SeatView(
        seat,
        dealt_in,
        button=seat == (live.button if live else table.next_button),
        status=next((word for word, applies in statuses.items() if applies), ""),
        holding=bool(live and not live.cards_only and seat in live.live),
        bet="?" if uncounted else live.house.written(player.bet) if live and player.bet else "",
        cards=hand.tabled.get(seat, ()) if hand else (),
        hand=next((s.name for s in shown if s.seat == seat), ""),
        verdict=verdict if seat in leaders else "",
        may_be_short=bool(live and dealt_in and not live.uncounted and blind_posted(live, seat)),
        may_show=bool(live and not may_table(live, seat)),
        shoe_can_show=bool(live and hand_from_shoe(live, seat, reconciler)),
    )


def _pots(hand: Hand, ending: ev.HandEnded | None) -> list[PotView]:
    written = hand.house.written
    if ending:
        return [
            PotView(
                pot_name(number, len(ending.pots)),
                written(pot.amount),
                ", ".join(f"{written(share.amount)} to seat {share.seat}" for share in pot.shares),
            )
            for number, pot in enumerate(ending.pots)
        ]
    gathered = pots(hand)
    return [
        PotView(
            pot_name(number, len(gathered)),
            written(pot.amount) + (" + ?" if hand.uncounted and pot is gathered[-1] else ""),
            seats_named(pot.seats) if len(gathered) > 1 else "",
        )
        for number, pot in enumerate(gathered)
    ]


def _drop(hand: Hand, ending: ev.HandEnded | None) -> str:
    taken = ending.pots if ending else drops(hand, [pot.amount for pot in pots(hand)])
    lines = {"Rake": sum(t.rake for t in taken), "Jackpot": sum(t.jackpot for t in taken)}
    return " · ".join(
        f"{name} {hand.house.written(chips)}" for name, chips in lines.items() if chips
    )


def _turn(hand: Hand) -> TurnView | None:
    now, written = turn(hand), hand.house.written
    if now is None:
        return None
    return TurnView(
        now.seat,
        now.may_check,
        now.may_call,
        None if now.call_to is None else written(now.call_to),
        "Raise" if hand.to_match or hand.uncounted else "Bet",
        None if now.min_raise_to is None else written(now.min_raise_to),
    )


def _street(hand: Hand, reconciler: Reconciler) -> StreetView | None:
    street = hand.next_street
    if street is None or len(hand.live) < 2:
        return None
    return StreetView(street.name, street.cards, bool(street_from_shoe(hand, reconciler)))


def _last_said(lines: Sequence[Line]) -> list[str]:
    said = [(line.batch, line.record.text) for line in lines if isinstance(line.record, Announced)]
    return [text for batch, text in said if batch == said[-1][0]]
