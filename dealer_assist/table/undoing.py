"""What Undo would take back."""

from collections.abc import Sequence

from dealer_assist.journal.reader import Line
from dealer_assist.rules import events as ev
from dealer_assist.rules.game_events import TournamentChanged


def undoable(lines: Sequence[Line], hand_open: bool, highest_hand: int) -> list[Line]:
    """The last batch of events, unless a later hand than the next has been begun.

    In a hand it passes over the level clock, which is often paused for the very ruling.
    """
    events = [line for line in lines if isinstance(line.record, ev.Event)]
    passed = {line.batch for line in events if hand_open and _is_the_clock(line)}
    events = [line for line in events if line.batch not in passed]
    recent = events and events[-1].hand >= highest_hand - 1
    return [line for line in events if line.batch == events[-1].batch] if recent else []


def _is_the_clock(line: Line) -> bool:
    return isinstance(line.record, TournamentChanged) and line.record.what == "clock"
