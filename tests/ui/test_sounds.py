import gc
import threading
import time

import miniaudio
import pytest

from insanity_gui.ui.kit import speaker
from insanity_gui.ui.kit.tones import RATE, Sound, samples_of


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_and_quiet_and_does_not_click(sound):
    samples = samples_of(sound)
    assert 0.03 < max(map(abs, samples)) < 0.2
    assert len(samples) < 0.8 * RATE
    assert abs(samples[0]) + abs(samples[-1]) < 0.001


def test_each_action_has_its_sound(player):
    heard = []
    player.screen.sounded.connect(heard.append)
    player.keys("Right", "Down", "Alt+1", "Up", "4", "Down", "6", "Down", "4")
    assert heard[:3] == [Sound.TURN, Sound.CROSS_OUT, Sound.PLACE]
    assert heard.count(Sound.BROKEN) == 1


def test_nothing_starts_before_the_first_sound_and_one_key_mutes_for_good(player, launch):
    player.keys("F8", "Right")
    assert player.window.preferences.speaker._thread is None
    later = launch()
    assert later.window.preferences.speaker.muted
    later.keys("F8", "Right")
    assert later.window.preferences.speaker._thread.is_alive()


@pytest.mark.parametrize(("backend", "played"), [("NULL", True), ("AAUDIO", False)])
def test_a_device_gets_the_samples_and_without_one_there_is_silence(
    monkeypatch, capfd, backend, played
):
    monkeypatch.setattr(speaker, "BACKENDS", [backend])
    monkeypatch.setattr(
        speaker, "samples_of", lambda sound: asked.append(sound) or samples_of(sound)
    )
    asked, out = [], speaker.Speaker()
    out.play(Sound.TURN)
    for _ in range(500 if played else 0):
        if asked and not out._samples:
            break
        time.sleep(0.01)
    out.close()
    assert (bool(asked), len(out._samples), capfd.readouterr().err) == (played, 0, "")


@pytest.mark.parametrize("failing", ["ma_context_init", "ma_device_init", "ma_device_start"])
def test_a_device_that_fails_is_closed_on_the_thread_that_made_it(monkeypatch, failing):
    library, closed_on = miniaudio.lib, []

    class FailingLibrary:
        def __getattr__(self, name):
            if name == "ma_device_uninit":
                closed_on.append(threading.current_thread().name)
            return (lambda *_: library.MA_ERROR) if name == failing else getattr(library, name)

    gc.collect()
    monkeypatch.setattr(miniaudio, "lib", FailingLibrary())
    monkeypatch.setattr(speaker, "BACKENDS", ["NULL"])
    out = speaker.Speaker()
    gc.disable()  # As in the program, only the window's thread collects.
    try:
        out.play(Sound.TURN)
        out.close()
        out._thread.join()
    finally:
        gc.enable()
    gc.collect()
    assert closed_on == ["sound"]
