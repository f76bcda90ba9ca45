"""Measures `read` and `replay` on real cards: `python -m tests.benchmarks.real_cards`.

DEALER_ASSIST_DATA names a folder with `photos/SET/labels.jsonl` and `videos/NAME.toml`.
"""

import json
import os
import time
from dataclasses import dataclass, field
from pathlib import Path

from tests.command import json_lines

MAIN_SETS = ("jumbo-webcam", "holdem-mat", "bridge-fans", "desk")


@dataclass
class Score:
    cards: int = 0
    missed: list = field(default_factory=list)
    wrong: list = field(default_factory=list)

    @property
    def certain(self):
        return self.cards - len(self.missed)


def score_photos(folder):
    """A card read as certain is wrong if it is not in the picture, or is reported twice."""
    labels = [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]
    results = json_lines("read", *(folder / label["file"] for label in labels))
    score = Score()
    for label, result in zip(labels, results, strict=True):
        known = {*label["cards"], *label.get("optional", [])}
        read = [seen["card"] for seen in result["cards"] if seen["certain"]]
        for place, card in enumerate(read):
            if card in read[:place] or not known & {card, card[0] + "?"}:
                score.wrong.append(f"{label['file']} {card}")
        found = {*read, *(card[0] + "?" for card in read)}
        score.cards += len(label["cards"])
        score.missed += [f"{label['file']} {card}" for card in label["cards"] if card not in found]
    return score


def judge_video(table_file):
    """`right`; `asked`, with nothing wrong and no winner named; or `wrong`."""
    truth = json.loads(table_file.with_suffix(".json").read_text())
    hands = json_lines("replay", table_file)
    if len(hands) != 1:
        return "wrong"
    hand = hands[0]
    shown = {seat: sorted(cards) for seat, cards in hand["shown"].items()}
    true_shown = {seat: sorted(cards) for seat, cards in truth["shown"].items()}
    board, true_board = ([*sorted(b[:3]), *b[3:]] for b in (hand["board"], truth["board"]))
    if (board, shown, hand["winners"]) == (true_board, true_shown, truth["winners"]):
        return "right"
    nothing_false = board == true_board[: len(board)] and all(
        cards == true_shown.get(seat) for seat, cards in shown.items()
    )
    return "asked" if nothing_false and hand["questions"] and not hand["winners"] else "wrong"


def main():
    data = Path(os.environ["DEALER_ASSIST_DATA"])
    for folder in sorted((data / "photos").iterdir()):
        score = score_photos(folder)
        print(f"{folder.name}: {score.certain} of {score.cards} certain, {len(score.wrong)} wrong")
        print(f"  wrong: {', '.join(score.wrong)}\n  missed: {', '.join(score.missed)}", flush=True)
    for table_file in sorted((data / "videos").glob("*.toml")):
        started = time.perf_counter()
        verdict = judge_video(table_file)
        print(f"{table_file.stem}: {verdict} ({time.perf_counter() - started:.1f} s)", flush=True)


if __name__ == "__main__":
    main()
