"""All that the journal says of one hand, finished or not."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias, TypeVar

from dealer_assist.journal import records
from dealer_assist.journal.chain import Row
from dealer_assist.journal.reader import Line
from dealer_assist.rules import events as ev
from dealer_assist.rules.fold import apply_all
from dealer_assist.rules.game_events import JackpotClaimed
from dealer_assist.rules.house import Chips, HouseRules
from dealer_assist.rules.pots import Taken
from dealer_assist.rules.state import Hand, Table
from dealer_assist.table.sentences import sentence
from dealer_assist.table.story import events_of

FLAGS = {
    "corrected": "Corrected",
    "irregular": "Irregular",
    "sensors-disagreed": "Sensors disagreed",
    "jackpot": "Jackpot",
    "floor-called": "Floor called",
    "held": "Held",
}
Basis: TypeAlias = Literal["computed", "keyed", "unknown"]
"""How a hand's rake is known: from its betting, from a pot that was keyed, or not at all."""

_LEAD_IN_MS = 120_000
"""The video begins where the last hand's ended, or at most this long before the start."""
_LONGEST_MS = 30 * 60_000
_Kind = TypeVar("_Kind")


def lines_of(rows: Sequence[Row]) -> list[Line]:
    """`rows` are one hand's, which include its undoings."""
    undone = {row.retracts for row in rows}
    return [Line.of(row, row.batch in undone) for row in rows]


@dataclass(frozen=True)
class Dossier:
    lines: Sequence[Line]
    hand: Hand

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Dossier | None":
        """None if no hand was dealt in them."""
        hand = apply_all(Table(HouseRules()), events_of(lines)).hand
        return cls(lines, hand) if hand else None

    def all(self, kind: type[_Kind]) -> list[_Kind]:
        """The standing records of a kind."""
        return [n.record for n in self.lines if not n.undone and isinstance(n.record, kind)]

    def line_of(self, kind: type) -> Line | None:
        return next((n for n in self.lines if not n.undone and isinstance(n.record, kind)), None)

    @cached_property
    def start(self) -> Line:
        return self.line_of(ev.HandStarted) or self.lines[0]

    @cached_property
    def dealt(self) -> records.DealtBy:
        return next(iter(self.all(records.DealtBy)), records.DealtBy("", None, 0))

    @property
    def result(self) -> str:
        ending = self.hand.ending
        return sentence(ending, self.hand.house) if ending else "Still being played"

    @property
    def span(self) -> tuple[int, int]:
        """Of its video, on the steady clock. A hand left open for hours keeps its last part."""
        idle_ms = _LEAD_IN_MS if self.dealt.idle_ms is None else self.dealt.idle_ms
        to_ms = (self.line_of(ev.HandEnded) or self.lines[-1]).steady_ms
        return max(self.start.steady_ms - min(idle_ms, _LEAD_IN_MS), to_ms - _LONGEST_MS), to_ms

    @property
    def last_call(self) -> Line | None:
        """The first call for the floor since the last bet or board card."""
        call = None
        for line in (line for line in self.lines if line.id > self.start.id and not line.undone):
            if isinstance(line.record, ev.Acted | ev.BoardDealt):
                call = None
            elif isinstance(line.record, records.FloorCalled):
                call = call or line
        return call

    @property
    def held(self) -> bool:
        return any(hold.held for hold in self.all(records.Held)[-1:])

    @property
    def corrections(self) -> list[Line]:
        kinds = (
            ev.CardCorrected | ev.PotsKeyed | ev.PotAssigned | records.Retracted | records.Adjusted
        )
        return [n for n in self.lines if not n.undone and isinstance(n.record, kinds)]

    @property
    def flags(self) -> list[str]:
        ending, asked = self.hand.ending, self.all(records.Asked)
        raised: dict[str, object] = {
            "corrected": self.corrections,
            "irregular": self.all(ev.Ruled)
            or any(question.wanted in records.ALERTS for question in asked)
            or (ending and ending.outcome in ("void", "unresolved")),
            "sensors-disagreed": any(q.sensors_disagree or q.wanted == "floor" for q in asked),
            "jackpot": (ending and ending.qualified) or self.line_of(JackpotClaimed),
            "floor-called": self.line_of(records.FloorCalled) or self.line_of(ev.FloorSigned),
            "held": self.held,
        }
        return [flag for flag in FLAGS if raised[flag]]

    @property
    def money(self) -> tuple[Chips | None, Taken, Basis]:
        """The pot, what the house took from it, and how that is known."""
        hand, ending, nothing = self.hand, self.hand.ending, Taken(0, 0)
        if ending is None or ending.outcome == "void":
            return None, nothing, "computed"
        if hand.cards_only:
            # The number of a hand that was undone is used again.
            own = (line.record for line in reversed(self.lines) if line.id > self.start.id)
            for sized in (record for record in own if isinstance(record, records.PotSized)):
                return sized.amount, Taken(sized.rake, sized.jackpot), "keyed"
            return None, nothing, "unknown"
        taken = Taken(sum(p.rake for p in ending.pots), sum(p.jackpot for p in ending.pots))
        return sum(pot.amount for pot in ending.pots), taken, "keyed" if hand.keyed else "computed"
