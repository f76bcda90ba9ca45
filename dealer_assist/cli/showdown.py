"""`dealer-assist showdown`."""

from typing import Annotated

import typer

from dealer_assist.cli.output import AsJson, print_json
from dealer_assist.errors import UnusableInputError
from dealer_assist.rules.cards import parse_cards, repeated
from dealer_assist.rules.games import GAMES


def showdown(
    hands: Annotated[list[str], typer.Argument(metavar="HAND...", help="Such as AdKd.")],
    board: Annotated[str, typer.Option(metavar="CARDS", help="Such as 5c6d7h8s9c.")],
    game: Annotated[str, typer.Option(help="The game.")] = "holdem",
    as_json: AsJson = False,
) -> None:
    """Rank hands against a board."""
    rules = GAMES.get(game.lower())
    if rules is None:
        raise UnusableInputError(
            f"The game {game!r} is not dealt here. Choose {' or '.join(GAMES)}."
        )
    community, holes = parse_cards(board), [parse_cards(hand) for hand in hands]
    if len(community) != rules.board_cards:
        problem = (
            f"The board needs {rules.board_cards} cards, and {board[:40]!r} has {len(community)}."
        )
        raise UnusableInputError(problem)
    for text, hole in zip(hands, holes, strict=True):
        if len(hole) != rules.hole_cards:
            problem = f"A hand is {rules.hole_cards} cards, and {text[:40]!r} has {len(hole)}."
            raise UnusableInputError(f"{problem} Write a hand's cards together, as in AdKd.")
    if card := repeated([*community, *(card for hole in holes for card in hole)]):
        raise UnusableInputError(
            f"{card} is there twice, and a deck has only one. Check the cards."
        )
    ranked = [rules.rank(hole, community) for hole in holes]
    names = [ranking.name_against(ranked) for ranking in ranked]
    winners = [place for place, ranking in enumerate(ranked, 1) if ranking == max(ranked)]
    if as_json:
        described = [
            {"cards": hole, "name": name, "five": ranking.five}
            for hole, name, ranking in zip(holes, names, ranked, strict=True)
        ]
        print_json({"winners": winners, "hands": described})
        return
    for place, (hole, name, ranking) in enumerate(zip(holes, names, ranked, strict=True), 1):
        verdict = "" if place not in winners else "wins" if len(winners) == 1 else "splits"
        print(f"{place}  {' '.join(hole)}  {verdict:6}  {' '.join(ranking.five)}  {name}")
