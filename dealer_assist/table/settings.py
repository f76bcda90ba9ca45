"""What a table file may say, and the house rules that follow from it."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Literal, Self

import cv2
import numpy as np
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from dealer_assist.rules.house import HouseRules, Mode
from dealer_assist.table.typed_input import Amount, folded
from dealer_assist.vision.capture import Source
from dealer_assist.vision.recogniser import Recognition
from dealer_assist.vision.sightings import BOARD, FELT, Polygon

ZONE_NAMES = (FELT, BOARD, *(f"seat{seat}" for seat in range(1, 11)))

_Word = BeforeValidator(folded)
_Fraction = Annotated[float, Field(ge=0, le=1)]
_Outline = Annotated[tuple[tuple[_Fraction, _Fraction], ...], Field(min_length=3, max_length=200)]


class SettingError(ValueError):
    """A value that is wrong only in the light of others. `key` is its path from this section."""

    def __init__(self, problem: str, *key: str | int) -> None:
        super().__init__(problem)
        self.key = key


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Stakes(Section):
    structure: Annotated[Literal["no-limit"], _Word] = "no-limit"
    small_blind: Amount = Decimal(1)
    big_blind: Amount = Decimal(2)


class Rake(Section):
    percent: Annotated[Amount, Field(le=100)] = Decimal(0)
    cap: Amount | None = None
    no_flop_no_drop: bool = False


class Jackpot(Section):
    drop: Amount = Decimal(0)
    min_pot: Amount = Decimal(0)


class Camera(Section):
    source: Source
    zones: dict[str, _Outline] = {}

    @field_validator("source", mode="plain")
    @classmethod
    def _source(cls, value: object, info: ValidationInfo) -> Source:
        text = str(value).strip()
        if not isinstance(value, int | str) or isinstance(value, bool) or not text:
            raise ValueError("give a device number, an rtsp:// address or a video file")
        if re.fullmatch(r"[0-9]{1,4}", text):
            return int(text)
        return text if "://" in text or text.startswith("/dev/") else _beside(info, text)

    @field_validator("zones")
    @classmethod
    def _zones(cls, zones: dict[str, Polygon]) -> dict[str, Polygon]:
        for name, outline in zones.items():
            if cv2.contourArea(np.array(outline, np.float32)) < 1e-4:
                raise SettingError("this outline has no area; list its corners in order", name)
        return zones


class Reader(Section):
    port: Annotated[str, Field(min_length=1)]
    protocol: Annotated[Literal["beetek"], _Word]
    recording: Path | None = None

    @field_validator("recording")
    @classmethod
    def _recording(cls, path: Path, info: ValidationInfo) -> Path:
        return _beside(info, str(path))


class Recognising(Section):
    deck_style: Path | None = None
    detector: Path | None = None

    @field_validator("deck_style", "detector")
    @classmethod
    def _file(cls, path: Path, info: ValidationInfo) -> Path:
        return _beside(info, str(path))

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if self.deck_style and self.detector:
            raise SettingError("a detector of your own takes no deck_style; remove one", "detector")
        return self

    @property
    def chosen(self) -> Recognition:
        return Recognition(self.deck_style, self.detector)


class Settings(Section):
    version: Literal[1] = 1
    name: Annotated[str, Field(max_length=60, coerce_numbers_to_str=True)] = "Table"
    seats: Annotated[int, Field(ge=2, le=10)] = 9
    game: Annotated[Literal["holdem"], _Word] = "holdem"
    mode: Annotated[Mode, _Word] = "full"
    smallest_chip: Amount | None = None
    stakes: Stakes = Stakes()
    rake: Rake = Rake()
    jackpot: Jackpot = Jackpot()
    camera: Annotated[list[Camera], Field(max_length=8)] = []
    recognition: Recognising = Recognising()
    reader: Annotated[list[Reader], Field(max_length=1)] = []

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        house = self.house
        if not house.smallest_chip:
            raise SettingError("it must be more than 0", "smallest_chip")
        if not 0 < house.small_blind <= house.big_blind:
            raise SettingError(
                "it must be above 0 and at most the big blind", "stakes", "small_blind"
            )
        for chips, *key in (
            (house.small_blind, "stakes", "small_blind"),
            (house.big_blind, "stakes", "big_blind"),
            (house.jackpot_drop, "jackpot", "drop"),
        ):
            if chips % house.smallest_chip:
                chip = house.written(house.smallest_chip)
                raise SettingError(f"it must be a multiple of smallest_chip, {chip}", *key)
        for number, camera in enumerate(self.camera):
            for zone in camera.zones:
                place = ("camera", number, "zones", zone)
                if zone not in ZONE_NAMES[: self.seats + 2]:
                    known = f"the zones are felt, board and seat1 to seat{self.seats}"
                    raise SettingError(known, *place)
        return self

    @property
    def house(self) -> HouseRules:
        stakes, rake, jackpot = self.stakes, self.rake, self.jackpot
        amounts = [
            self.smallest_chip,
            stakes.small_blind,
            stakes.big_blind,
            rake.cap,
            jackpot.drop,
            jackpot.min_pot,
        ]
        decimals = 2 if any(amount and amount % 1 for amount in amounts) else 0

        def chips(amount: Decimal) -> int:
            return int(amount.scaleb(decimals))

        return HouseRules(
            game=self.game,
            mode=self.mode,
            seats=self.seats,
            structure=stakes.structure,
            decimals=decimals,
            smallest_chip=1 if self.smallest_chip is None else chips(self.smallest_chip),
            small_blind=chips(stakes.small_blind),
            big_blind=chips(stakes.big_blind),
            rake_basis_points=int(rake.percent * 100),
            rake_cap=None if rake.cap is None else chips(rake.cap),
            no_flop_no_drop=rake.no_flop_no_drop,
            jackpot_drop=chips(jackpot.drop),
            jackpot_min_pot=chips(jackpot.min_pot),
        )


def _beside(info: ValidationInfo, path: str) -> Path:
    """Paths are relative to the table file."""
    return Path((info.context or {}).get("folder", "")) / path
