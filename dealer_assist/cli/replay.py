"""`dealer-assist replay`."""

import heapq
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from dealer_assist.cli.output import CHECK_FAILED, AsJson, print_json, progress, warn
from dealer_assist.errors import UnusableInputError
from dealer_assist.journal.clock import SteadyClock
from dealer_assist.journal.store import Journal
from dealer_assist.table.playback import Playback, TimedFrame
from dealer_assist.table.recordings import TimedBytes, TimedEntry, load_entries, load_reader_bytes
from dealer_assist.table.service import TableService
from dealer_assist.table.settings import Settings
from dealer_assist.table.story import Story, tell
from dealer_assist.table.table_file import load_table_file
from dealer_assist.vision.capture import described, recorded_frames

Item = TimedFrame | TimedBytes | TimedEntry


def replay(
    table_file: Annotated[Path, typer.Argument(metavar="TABLE.toml")],
    video: Annotated[
        Path | None, typer.Option(metavar="FILE", help="In place of the first camera.")
    ] = None,
    entries: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The dealer's entries.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Add the hands to this journal.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run recordings through the same pipeline as a live table, as fast as it can."""
    settings = load_table_file(table_file)
    recordings = _recordings(settings, table_file, video, entries)
    with ExitStack() as stack:
        journal = stack.enter_context(
            Journal(data or Path(stack.enter_context(TemporaryDirectory())))
        )
        service = TableService(settings, journal)
        playback = Playback(service, threads=2)
        service.start_afresh("It was still open when a replay began.")
        first = (service.view().hand_number or 0) + 1
        try:
            refused = _play(
                playback,
                journal.clock,
                heapq.merge(*recordings, key=lambda item: item.at_ms),
                as_json,
            )
        finally:  # A video that is damaged part-way still gives the hands before the damage.
            numbers = range(first, (service.view().hand_number or 0) + 1)
            for story in filter(None, (tell(journal.lines_of_hand(number)) for number in numbers)):
                _print(story, as_json)
        _explain_the_end(service, hands=len(numbers), had_entries=entries is not None)
    if refused:
        raise typer.Exit(CHECK_FAILED)


def _recordings(
    settings: Settings, table_file: Path, video: Path | None, entries: Path | None
) -> list[Iterable[Item]]:
    """At the same moment, an entry comes before shoe bytes, and those before a frame."""
    found: list[Iterable[Item]] = [load_entries(entries)] if entries else []
    readers = enumerate(settings.reader)
    found += [load_reader_bytes(each.recording, n) for n, each in readers if each.recording]
    if video and not settings.camera:
        raise UnusableInputError(
            f"{table_file} has no [[camera]]. Add one with zones for the video."
        )
    for number, camera in enumerate(settings.camera, 1):
        source = video if video and number == 1 else camera.source
        if not isinstance(source, Path):
            problem = f"{described(source)} is a live source, and replay needs a recording."
            raise UnusableInputError(f"{problem} Give one with --video, or as `source`.")
        frames = _frames(source, number, camera.from_ms)
        found.append(
            chain(list(islice(frames, 1)), frames)
        )  # A bad file fails before the journal is touched.
    if not found:
        raise UnusableInputError(
            f"{table_file} has nothing to replay. Add a [[camera]], or give --entries."
        )
    return found


def _frames(video: Path, camera: int, from_ms: int) -> Iterator[TimedFrame]:
    frames = (each for each in recorded_frames(video) if each[0] >= from_ms)
    return (TimedFrame(at_ms, frame, camera) for at_ms, frame in frames)


def _play(playback: Playback, clock: SteadyClock, items: Iterable[Item], as_json: bool) -> bool:
    """Gives whether any entry was refused."""
    refused = False
    with progress(as_json) as bar:
        task = bar.add_task("Replaying", total=None)
        for item in items:
            bar.update(task, description=f"Replayed {item.at_ms // 1000} s")
            clock.follow(item.at_ms)
            if (refusal := playback.feed(item)) and isinstance(item, TimedEntry):
                warn(f"{item.place}: refused. {refusal.sentence}")
                refused = True
    return refused


def _explain_the_end(service: TableService, hands: int, had_entries: bool) -> None:
    view = service.view()
    if view.hand_open:
        asking = "".join(f" The dealer is asked: {question.text}" for question in view.questions)
        warn(f"Hand {view.hand_number} was still open when the recording ended.{asking}")
    elif not hands and not view.cards_only and not had_entries:
        warn('No hand was dealt. Give --entries, or set mode = "cards-only" in the table file.')
    elif not hands:
        warn("No hand was dealt in this recording. If one was, check the zones.")


def _print(story: Story, as_json: bool) -> None:
    hand, ending, amount = story.hand, story.ending, story.hand.house.amount
    if as_json:
        pots = [
            {
                "amount": amount(pot.amount),
                "seats": pot.seats,
                "paid": {share.seat: amount(share.amount) for share in pot.shares},
            }
            for pot in ending.pots
        ]
        print_json(
            {
                "hand": hand.number,
                "outcome": ending.outcome,
                "board": hand.board,
                "second_board": hand.second_board,
                "shown": dict(sorted(hand.tabled.items())),
                "winners": ending.winners,
                "pots": pots,
                "rake": amount(story.rake),
                "jackpot": amount(story.jackpot),
                "announcements": story.announcements,
                "questions": story.questions,
                "rulings": story.rulings,
            }
        )
        return
    written = hand.house.written
    print(f"Hand {hand.number}: {story.result}")
    print(f"  Board   {' '.join(hand.board) or 'none'}")
    if hand.second_board:
        print(f"  Second  {' '.join(hand.second_board)}")
    names = {shown.seat: shown.name for shown in ending.shown}
    for seat, cards in sorted(hand.tabled.items()):
        print(f"  Seat {seat:<2} {' '.join(cards)}  {names.get(seat, '')}".rstrip())
    for pot in ending.pots:
        paid = ", ".join(f"{written(share.amount)} to seat {share.seat}" for share in pot.shares)
        drop = f", jackpot {written(pot.jackpot)}" if pot.jackpot else ""
        print(f"  Pot     {written(pot.amount)}: {paid}, rake {written(pot.rake)}{drop}")
    for label, lines in (
        ("Asked", story.questions),
        ("Ruled", story.rulings),
        ("Said", story.announcements),
    ):
        for line in lines:
            print(f"  {label:7} {line}")
