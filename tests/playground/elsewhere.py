"""Another browser, and a reverse proxy."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette

from tests.support import farm

PREFIX = "/tools/irforge"
_HAPROXY = """
defaults
  mode http
  timeout connect 20s
  timeout client 60s
  timeout server 60s
listen irforge
  bind fd@{listener}
  http-request deny deny_status 404 unless {{ path {prefix} }} || {{ path_beg {prefix}/ }}
  http-request replace-path {prefix}/?(.*) /\\1
  server api {address}
"""


@contextmanager
def firefox(folder):
    """Debian's, which Playwright cannot drive. All but loopback goes to a port that refuses it."""
    program = shutil.which("firefox-esr")
    assert program, "install firefox-esr"
    with farm.refusing_port() as nowhere:
        preferences = {
            "network.proxy.type": 1,
            **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
            **{f"network.proxy.{scheme}_port": nowhere for scheme in ("http", "ssl")},
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "dom.push.connection.enabled": False,
            "app.normandy.enabled": False,
            "extensions.update.enabled": False,
            "datareporting.policy.dataSubmissionEnabled": False,
            "services.settings.server": "data:,#remote-settings-dummy/v1",
        }
        browser = Marionette(
            bin=program,
            port=farm.free_port(),
            headless=True,
            prefs=preferences,
            workspace=str(folder),
            gecko_log=str(folder / "firefox.log"),
        )
        try:
            browser.start_session()
            browser.set_window_rect(width=1280, height=800)
            browser.timeout.implicit = 20
            yield browser
        finally:
            browser.cleanup()


@contextmanager
def behind_proxy(service_url, folder):
    """HAProxy strips the prefix, and tells the service nothing of it."""
    program = shutil.which("haproxy", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "install haproxy"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"{service_url.host}:{service_url.port}"
        settings = _HAPROXY.format(listener=listener.fileno(), prefix=PREFIX, address=address)
        (folder / "haproxy.cfg").write_text(settings)
        command = [program, "-db", "-f", folder / "haproxy.cfg"]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as proxy:
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}{PREFIX}"
            finally:
                proxy.terminate()
