"""The simulated camera: where things are on the table, and the picture of them."""

import math
from bisect import bisect_right
from dataclasses import dataclass, field

import cv2
import numpy as np

from dealer_assist.rules.button import Seat
from dealer_assist.simulator.paint import flat, lay, placement
from dealer_assist.vision.pictures import Picture
from dealer_assist.vision.sightings import BOARD, Point, Polygon

CARD_LENGTH = 108
CARD_STEP = 86


@dataclass
class Piece:
    """A card, or with no picture the dealer's arm. It glides between its timed poses."""

    poses: list[tuple[int, Point, Picture | None]] = field(default_factory=list)
    degrees: float = 0.0

    @property
    def place(self) -> Point:
        return self.poses[-1][1]

    def move(self, start_ms: int, end_ms: int, to: Point) -> None:
        picture = self.poses[-1][2]
        self.poses += [(start_ms, self.place, picture), (end_ms, to, picture)]

    def turn(self, at_ms: int, picture: Picture) -> None:
        self.poses.append((at_ms, self.place, picture))

    def at(self, now_ms: int) -> tuple[Point, Picture | None] | None:
        """None before it has come."""
        passed = bisect_right(self.poses, now_ms, key=lambda pose: pose[0])
        if passed == 0:
            return None
        start, (x, y), picture = self.poses[passed - 1]
        if passed == len(self.poses):
            return (x, y), picture
        end, (to_x, to_y), _ = self.poses[passed]
        share = (now_ms - start) / (end - start)
        return (x + (to_x - x) * share, y + (to_y - y) * share), picture


class Overhead:
    """The dealer sits at the bottom of the picture, with seat 1 on the left."""

    def __init__(self, seats: int) -> None:
        self.width, self.height = (1280, 720) if seats <= 6 else (1920, 1080)
        self.dealer: Point = (self.width / 2, self.height + 90)
        self._seats = seats
        self._felt = self._empty_table()
        self._last: tuple[object, Picture] = (None, self._felt)

    def board_place(self, number: float) -> Point:
        return self.width / 2 + (number - 2) * CARD_STEP, self.height * 0.55

    def seat_place(self, seat: Seat) -> Point:
        angle = math.radians(145 + 250 * (seat - 1) / (self._seats - 1))
        return self.width * (0.5 + 0.38 * math.cos(angle)), self.height * (
            0.52 + 0.36 * math.sin(angle)
        )

    def zones(self) -> dict[str, Polygon]:
        def box(centre: Point, half_width: int, half_height: int) -> Polygon:
            return tuple(
                (
                    round((centre[0] + across * half_width) / self.width, 3),
                    round((centre[1] + down * half_height) / self.height, 3),
                )
                for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))
            )

        seats = (Seat(number) for number in range(1, self._seats + 1))
        return {BOARD: box(self.board_place(2), 232, 78)} | {
            f"seat{seat}": box(self.seat_place(seat), 102, 72) for seat in seats
        }

    def picture(self, pieces: list[Piece], now_ms: int) -> Picture:
        """Later pieces lie on top. The result must not be drawn on."""
        posed = [(piece.degrees, *pose) for piece in pieces if (pose := piece.at(now_ms))]
        state = [(place, id(card)) for _, place, card in posed]
        if state != self._last[0]:
            frame = self._felt.copy()
            for degrees, place, card in posed:
                if card is None:
                    self._draw_arm(frame, place)
                else:
                    lay(frame, card, placement(card, place, degrees, CARD_LENGTH))
            self._last = (state, frame)
        return self._last[1]

    def _draw_arm(self, frame: Picture, hand: Point) -> None:
        shoulder = np.array([self.dealer[0] - 330, self.dealer[1] + 60])
        tip = np.array(hand)
        wrist = tip + (shoulder - tip) / np.linalg.norm(shoulder - tip) * 70
        for start, end, colour, width in (
            (tip, wrist, (130, 165, 215), 74),
            (wrist, shoulder, (52, 42, 40), 92),
        ):
            cv2.line(
                frame,
                start.astype(int).tolist(),
                end.astype(int).tolist(),
                colour,
                width,
                cv2.LINE_AA,
            )

    def _empty_table(self) -> Picture:
        table = flat(self.width, self.height, (28, 26, 30))
        half = self.height // 2
        for colour, inset in ((38, 48, 70), -60), ((62, 104, 28), -15):
            cv2.line(
                table,
                (half - 70, half),
                (self.width - half + 70, half),
                colour,
                2 * (half - inset - 30),
            )
        middle = (self.width // 2, round(self.height * 0.55))
        cv2.ellipse(
            table,
            middle,
            (self.width // 4, self.height // 5),
            0,
            0,
            360,
            (92, 140, 60),
            2,
            cv2.LINE_AA,
        )
        return table
