"""What the helper knows of a farm, across compiles."""

import os
import threading
import time
from collections.abc import Mapping

from ..fallback import FarmFault
from .transport import Transport
from .uploads import Uploads

_PAUSE_SECONDS = 15
_DEFAULT_URL = "http://127.0.0.1:8000"


class Farm:
    def __init__(self, url: str, api_key: str, ca_file: str | None, ca_folder: str | None) -> None:
        self.url = url
        self.transport = Transport(url, api_key, ca_file, ca_folder)
        self.uploads = Uploads(anonymous=not api_key)
        self.running: set[object] = set()
        """Our compiles that it last said were running."""
        self.read_only_until = 0.0
        self._pause: tuple[float, str] | None = None
        self._lacks: set[str] = set()
        self._lock = threading.Lock()

    def obey_pause(self) -> None:
        with self._lock:
            if pause := self._pause:
                until, reason = pause
                if time.monotonic() < until:
                    raise FarmFault(reason, f"{self.url} failed a moment ago")
                self.pause(reason)  # The others go on compiling locally while this one tries.

    def pause(self, reason: str) -> None:
        self._pause = time.monotonic() + _PAUSE_SECONDS, reason

    def resume(self) -> None:
        self._pause = None

    def note_lack_of(self, compiler: str) -> bool:
        """Whether that is news."""
        with self._lock:
            is_news = compiler not in self._lacks
            self._lacks.add(compiler)
            return is_news


_farms: dict[tuple[str, str, str | None, str | None], Farm] = {}
_lock = threading.Lock()


def named_by(environment: Mapping[str, str], directory: str) -> Farm:
    ca_file, ca_folder = (
        os.path.join(directory, path) if (path := environment.get(name)) else None
        for name in ("SSL_CERT_FILE", "SSL_CERT_DIR")
    )
    url = environment.get("IRFORGE_URL", "").strip() or _DEFAULT_URL
    key = url, environment.get("IRFORGE_API_KEY", "").strip(), ca_file, ca_folder
    with _lock:
        try:
            if key not in _farms:
                _farms[key] = Farm(*key)
        except (ValueError, OSError) as error:
            raise FarmFault("bad_setting", str(error)) from None
        return _farms[key]
