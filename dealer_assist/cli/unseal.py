"""`dealer-assist unseal`."""

from pathlib import Path
from typing import Annotated

import typer

from dealer_assist.cli.output import AsJson, print_json
from dealer_assist.errors import UnusableInputError
from dealer_assist.journal.reader import reading
from dealer_assist.journal.records import Sealed, Unsealed
from dealer_assist.journal.sealed import SealedStore
from dealer_assist.journal.store import Journal
from dealer_assist.table.story import tell


def unseal(
    hand: Annotated[int, typer.Argument(min=1, max=2**62, metavar="HAND")],
    data: Annotated[Path, typer.Option(metavar="DIR", help="The journal's folder.")],
    by: Annotated[str, typer.Option(metavar="NAME", help="The supervisor who is looking.")],
    reason: Annotated[str, typer.Option(metavar="TEXT")],
    as_json: AsJson = False,
) -> None:
    """Show a finished hand's untabled cards, and journal the look. The table must be stopped."""
    if not (0 < len(by.strip()) <= 60 and 0 < len(reason.strip()) <= 200):
        raise UnusableInputError("Give a name of up to 60 characters, and a reason of up to 200.")
    with reading(data):  # Unlike a writer, it does not create a journal that is missing.
        pass
    with Journal(data) as journal:
        lines = journal.lines_of_hand(hand)
        if tell(lines) is None:
            raise UnusableInputError(f"Hand {hand} is not a finished hand. Check its number.")
        seals = (line.record for line in lines if isinstance(line.record, Sealed))
        kept = [found for seal in seals if (found := SealedStore(data).open(seal.commitment))]
        if not kept:
            raise UnusableInputError(
                f"No untabled cards were kept for hand {hand}. That takes a reader, "
                "keep_untabled_cards, and a table that ran to the end of the hand."
            )
        journal.append([Unsealed(by.strip(), reason.strip())], hand, "floor")
    seats = {seat: cards for each in kept for seat, cards in each.seats.items()}
    drawn = max((each.drawn for each in kept), key=len)
    if as_json:
        print_json({"hand": hand, "seats": dict(sorted(seats.items())), "drawn": drawn})
        return
    for seat, cards in sorted(seats.items()):
        print(f"Seat {seat:<2} {' '.join(cards)}")
    if drawn:
        print("Drawn  ", *(card or "??" for card in drawn))
