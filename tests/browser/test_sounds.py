"""The sounds, rendered without a loudspeaker and judged by their waveforms and spectra."""

import numpy as np
import pytest

from hearts.site.bundler import script
from tests.browser import player

RATE = 32_000
CARDS = ("played", "chosen", "dealt", "passed", "undone", "gathered")
ACCENTS = ("broken", "queen", "moon", "win", "loss")
RENDER = """async ([source, rate]) => {
    let seed = 1;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const sounds = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    const rendered = {};
    for (const kind of sounds.KINDS) {
        const context = new OfflineAudioContext(1, 4 * rate, rate);
        sounds.play(context, kind, 0.3);
        const samples = (await context.startRendering()).getChannelData(0);
        const heard = samples.subarray(0, samples.findLastIndex((one) => one) + 1);
        rendered[kind] = heard.map((one) => Math.round(one * 32768)).join();
    }
    return rendered;
}"""


def rendered(page):
    texts = page.evaluate(RENDER, [script("sounds.js", as_module=True), RATE])
    return {kind: np.array(text.split(","), float) / 32768 for kind, text in texts.items()}


def tonality(wave):
    """The share of the power that lies in the loudest 100 Hz, wherever those are."""
    power = np.sort(np.abs(np.fft.rfft(wave, 4 * RATE)) ** 2)
    return power[-400:].sum() / power.sum()


@pytest.mark.full
def test_cards_are_short_noises_and_accents_are_quiet_tones(page):
    waves = rendered(page)
    assert set(waves) == {*CARDS, *ACCENTS, "refused"}
    for kind, wave in waves.items():
        assert 0.02 < np.abs(wave).max() < 0.5, kind
        assert np.abs(wave[-20:]).max() < 0.002, f"{kind} ends in a click"
    for kind in CARDS:
        assert len(waves[kind]) < 0.8 * RATE, kind
        assert tonality(waves[kind]) < 0.4, kind
    for kind in ACCENTS:
        assert tonality(waves[kind]) > 0.9, kind
        assert np.abs(waves[kind]).max() < np.abs(waves["played"]).max(), kind


@pytest.mark.full
def test_the_sounds_are_small_and_come_after_the_first_card(page, site):
    player.visit(page, f"{site}?pace=instant")
    assert not page.evaluate("performance.getEntries().some(({ name }) => /sounds/.test(name))")
    with page.expect_response("**/sounds*.js") as answer:
        page.locator(player.CONTINUE).click()
    assert player.phase(page) == "passing"
    assert len(answer.value.body()) < 40_000
