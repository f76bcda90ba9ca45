"""Every worked ruling, numbered as in docs/rulings.md, entered as a screen would enter it."""

import pytest


@pytest.fixture
def deal(open_table):
    """The button is on seat 1. Other keywords are points of procedure, or sections of settings."""

    def dealt(seats, blinds, steps="", structure="no-limit", stakes=(), settings=(), **rules):
        small, big = blinds
        stakes = {"structure": structure, "small_blind": small, "big_blind": big, **dict(stakes)}
        dealer = open_table(seats=seats, stakes=stakes, rules=rules, **dict(settings))
        return dealer.enters(f"next-hand, {steps}")

    return dealt
