from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.command import serving


def tap(page, *labels):
    for label in labels:
        expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")
        dialog = page.locator("dialog[open]")
        within = dialog if dialog.count() else page
        target = (
            page.locator(label)
            if label[0] == "#"
            else within.get_by_role("button", name=label, exact=True)
        )
        target.tap()


def key_cards(page, cards):
    for card in cards.split():
        page.locator(f'.deck [data-card="{card}"]').tap()
    tap(page, "Enter")


def test_a_hand_with_a_side_pot_is_dealt_by_touch(page, tmp_path):
    table_file = tmp_path / "table.toml"
    table_file.write_text("seats = 4\n[rake]\npercent = 10\ncap = 5")
    with serving("run", table_file) as table:
        page.goto(table.url)
        say = page.locator("#say")
        tap(page, "#seat-4", "Deal out", "Next hand")
        expect(say).to_have_text("Blinds, please.")
        tap(page, "Raise", "3", "Enter")
        expect(page.locator("#refusal")).to_contain_text("The least raise is 4")
        tap(page, "All in", "Fold", "Undo: Seat 2 folds", "Call all-in")
        tap(page, "Count the all-in", "2", "0", "Enter", "Call 20")
        expect(say).to_have_text("Three players.")
        tap(page, "Enter flop")
        key_cards(page, "2c 7d 9h")
        tap(page, "Bet", "3", "0", "Enter", "Call 30")
        expect(say).to_contain_text("Side pot, seats 2 and 3.")
        for street, card in ("turn", "Jc"), ("river", "3s"):
            tap(page, f"Enter {street}")
            key_cards(page, card)
            tap(page, "Check", "Check")
        expect(say).to_have_text("Seat 2, show, please.")
        for seat, cards in ("#seat-2", "Ks Kd"), ("#seat-1", "As Ad"):
            tap(page, seat, "Shows")
            key_cards(page, cards)
        expect(page.locator("#onward")).to_be_disabled()
        tap(page, "#seat-3", "Mucks")
        expect(page.locator(".pot")).to_have_text(
            ["Main pot 6055 to seat 1", "Side pot 6060 to seat 2"]
        )
        expect(page.locator("#board .plays, #seat-1 .plays")).to_have_count(5)
        tap(page, "Award to seats 1 and 2")
        expect(say).to_contain_text("Main pot. Seat 1 wins: pair of aces.")
        assert page.evaluate("document.documentElement.scrollHeight") == 768

        page.get_by_role("link", name="Past hands").tap()
        page.get_by_role("link", name="Hand 1").tap()
        expect(page.get_by_role("heading", level=2)).to_have_text("Hand 1: Won by seats 1 and 2")
        expect(page.locator("s")).to_have_text("Seat 2 folds")


def test_a_lost_connection_is_shown_and_heals_with_the_hand_intact(page, tmp_path):
    table_file = tmp_path / "table.toml"
    table_file.write_text("seats = 3")
    with serving("run", table_file) as table:
        page.goto(table.url)
        tap(page, "Next hand", "Call 2")
        expect(page.locator("#next-step")).to_have_text("Action on seat 2.")
        table.process.kill()
    expect(page.locator("#cut-off")).to_be_visible()
    with serving("run", table_file, port=urlsplit(table.url).port):
        expect(page.locator("#cut-off")).to_be_hidden()
        tap(page, "Call 2")
        expect(page.locator("#next-step")).to_have_text("Action on seat 3.")


def test_the_demo_shows_its_camera_pauses_and_is_taken_over(page):
    with serving("demo") as demo:
        page.goto(demo.url)
        expect(page.locator("#demo-says")).to_contain_text("Simulated hands")
        assert page.evaluate("camera.getContext('2d').getImageData(384, 300, 1, 1).data[3]") == 255
        tap(page, "Pause")
        expect(page.locator("#pause")).to_have_text("Resume")
        tap(page, "Take over")
        expect(page.locator("#demo-says")).to_contain_text("You are the dealer")
        tap(page, "Hand back")
        expect(page.locator("#board [data-card]")).to_have_count(5)
