"""Plays sounds on a thread of its own, which is started by the first. No device means silence."""

import builtins
import importlib.util
import queue
import sys
import threading
from array import array
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import Any

from insanity_gui.ui.kit.tones import RATE, Sound, samples_of

_IDLE_SECONDS = 5  # After this much silence the device is closed, so that it costs nothing.
_BUFFER_MS = 30
BACKENDS = ["WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO"]
if Path("/dev/snd").exists():  # Without a sound card, ALSA prints pages of errors.
    BACKENDS.append("ALSA")


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self._wanted: queue.SimpleQueue[Sound | None] = queue.SimpleQueue()  # None ends the thread.
        self._thread: threading.Thread | None = None
        self._samples = array("f")
        self._lock = threading.Lock()

    def play(self, sound: Sound) -> None:
        if self.muted:
            return
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()
        self._wanted.put(sound)

    def close(self) -> None:
        if self._thread:
            self._wanted.put(None)
            self._thread.join(1)

    def _run(self) -> None:
        while sound := self._wanted.get():
            if (device := self._open_device()) is None:
                continue
            with device, suppress(queue.Empty):
                while sound:
                    with self._lock:  # A new sound cuts the last one short.
                        self._samples = samples_of(sound)
                    sound = self._wanted.get(timeout=_IDLE_SECONDS)
                return

    def _open_device(self) -> Any:
        miniaudio = _load_miniaudio()

        # The device is made in two steps, so that one that fails half-way can be closed here. Left
        # to the collector, it would shut down Windows's COM on the window's thread.
        device = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
        try:
            device.__init__(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=_BUFFER_MS,
                backends=[miniaudio.Backend[name] for name in BACKENDS],
                app_name="Instant Insanity",
            )
            next(stream := self._stream())
            device.start(stream)
        except miniaudio.MiniaudioError:
            device.close()
            return None
        return device

    def _stream(self) -> Generator["array[float]", int, None]:
        """Yield as many samples as the device asks for, padded with silence."""
        count = yield array("f")
        while True:
            with self._lock:
                now, self._samples = self._samples[:count], self._samples[count:]
            count = yield now + array("f", [0.0]) * (count - len(now))


def _load_miniaudio() -> Any:
    """Import miniaudio, but not the numpy that it takes if it can, which would cost 17 MB.

    Only its own imports are filtered, since a search on another thread may be loading numpy.
    """

    def import_all_but_numpy(name: str, *arguments: Any, **options: Any) -> object:
        if name == "numpy":
            raise ImportError(name)
        return __import__(name, *arguments, **options)

    if loaded := sys.modules.get("miniaudio"):
        return loaded
    spec = importlib.util.find_spec("miniaudio")
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": import_all_but_numpy}
    spec.loader.exec_module(module)
    return module
