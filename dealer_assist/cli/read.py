"""`dealer-assist read`."""

from pathlib import Path
from typing import Annotated

import typer

from dealer_assist.cli.output import UNUSABLE_INPUT, AsJson, print_json, progress, warn
from dealer_assist.errors import UnusableInputError
from dealer_assist.vision.recogniser import Recogniser, load_photograph
from dealer_assist.vision.sightings import certain_cards
from dealer_assist.vision.zones import in_reading_order


def read(
    images: Annotated[list[str], typer.Argument(metavar="IMAGE...", help="Photographs of cards.")],
    as_json: AsJson = False,
) -> None:
    """Read the cards in photographs."""
    recogniser, failed = Recogniser(threads=2), False
    with progress(as_json) as bar:
        for image in bar.track(images, description="Reading"):
            try:
                seen = in_reading_order(
                    recogniser.cards_in_photograph(load_photograph(Path(image)))
                )
            except UnusableInputError as error:
                warn(str(error))
                failed = True
                continue
            unread = sum(card.card is None for card in seen)
            if as_json:
                cards = [
                    {"card": c.card, "confidence": round(c.confidence, 4), "certain": c.certain}
                    for c in seen
                    if c.card
                ]
                print_json({"file": image, "cards": cards, "unread": unread})
                continue
            doubtful = [f"{card.card}?" for card in seen if card.card and not card.certain]
            words = [*certain_cards(seen), *doubtful, *([f"({unread} unread)"] if unread else [])]
            print(f"{image}: {' '.join(words) or 'no cards'}")
    if failed:
        raise typer.Exit(UNUSABLE_INPUT)
