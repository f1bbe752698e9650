"""Makes the README's picture: a hint at a laptop's table, and a moon on a phone.

python -m tools.readme_picture
"""

import io
from pathlib import Path

from PIL import Image

from hearts.game.deal import seeded_deal
from hearts.game.match import Match
from hearts.robots import choose
from hearts.storage.game import Player, SavedGame
from hearts.table import cast
from tests.browser import player
from tests.browser.harness import built_site, chromium, serving

PICTURE = Path(__file__).parents[1] / "docs" / "table.jpg"
LEVELS = ("hard", "master", "normal")
HINT = "picture 36", 1, 12  # the seed, the hands before, and the cards played in this one
MOON = "picture 189", 1, 52
SCALE = 1.25


def game_at(seed, hands, plays):
    """Normal robots play all four seats, as far as the player's first turn from that point."""
    match = Match()
    for index in range(hands + 1):
        match = match.deal(seeded_deal(seed, index))
        while to_act := match.hand.to_act:
            if index == hands and len(match.hand.board.plays) >= plays and to_act == (0,):
                break
            match = match.act(to_act[0], choose("normal", match.view(to_act[0])))
    return SavedGame("picture", match, (Player("You"), *map(Player, cast.line_up(LEVELS), LEVELS)))


def photograph(browser, address, game, width):
    viewport = {"width": width, "height": 800}
    context = browser.new_context(
        viewport=viewport, device_scale_factor=SCALE, service_workers="block"
    )
    context.set_default_timeout(player.PATIENCE_MS)
    page = player.preset(context, game=game).new_page()
    if player.visit(page, f"{address}?pace=instant") == "playing":
        page.locator("#hint").click()
        page.locator("[data-hinted]").wait_for()
    page.mouse.move(width / 2, 0)
    page.evaluate("document.activeElement.blur()")
    page.wait_for_load_state("networkidle")
    picture = Image.open(io.BytesIO(page.screenshot()))
    context.close()
    return picture


def main():
    with serving(built_site()) as server, chromium() as browser:
        laptop = photograph(browser, server.address, game_at(*HINT), 1180)
        phone = photograph(browser, server.address, game_at(*MOON), 390)
    both = Image.new("RGB", (laptop.width + 12 + phone.width, laptop.height), "white")
    both.paste(laptop)
    both.paste(phone, (both.width - phone.width, 0))
    both.save(PICTURE, quality=84, optimize=True)


if __name__ == "__main__":
    main()
