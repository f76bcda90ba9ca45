import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture
def page():
    """A tablet's screen. A script error or a blocked resource fails the test."""
    names = ("chromium", "chromium-browser", "google-chrome")
    chromium = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "browser tests need Chromium on PATH, or its path in CHROMIUM"
        )
    expect.set_options(timeout=60_000)
    errors = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        tablet = browser.new_page(viewport={"width": 1024, "height": 768}, has_touch=True)
        tablet.on("pageerror", lambda error: errors.append(error.message))
        tablet.on(
            "console", lambda line: "Security Policy" in line.text and errors.append(line.text)
        )
        yield tablet
        browser.close()
    assert errors == []
