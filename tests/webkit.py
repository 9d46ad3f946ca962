"""WebKit, which every iPhone's browser is, driven over WebDriver on a display of its own."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

import httpx
from hosting import wait_until


def is_installed():
    return all(map(shutil.which, ("WebKitWebDriver", "xvfb-run")))


class Window:
    def __init__(self, session):
        self._session = session

    def _post(self, path, **body):
        answer = self._session.post(path, json=body)
        assert answer.status_code == 200, answer.text
        return answer.json()["value"]

    def open(self, url):
        self._post("url", url=url)

    def run(self, script, *args):
        return self._post("execute/sync", script=script, args=args)

    def sees(self, words):
        wait_until(lambda: words in self.run("return document.body.innerText"))

    def _point(self, key):
        """Near the top left corner of the button whose key starts so, which no other card covers."""
        script = """const box = document.querySelector(`[data-do^="${arguments[0]}"]`)?.getBoundingClientRect();
            return box?.width ? {x: Math.round(box.x + 15), y: Math.round(box.y + 20)} : null"""
        return wait_until(lambda: self.run(script, key))

    def press(self, key, dragged_by=0):
        """It first waits as a person would, so that the page takes it for no slip."""
        self._point(key)
        self._post("actions", actions=[{"type": "none", "id": "wait", "actions": [{"type": "pause", "duration": 950}]}])
        point, before = self._point(key), self.run("return document.body.dataset.have")
        moves = [
            {"type": "pointerMove", "x": point["x"], "y": point["y"] - dragged_by * step // 2} for step in range(3)
        ]
        steps = [moves[0], {"type": "pointerDown", "button": 0}, *moves[1:], {"type": "pointerUp", "button": 0}]
        self._post("actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])
        wait_until(lambda: self.run("return document.body.dataset.have") != before)


@contextmanager
def window(port):
    """The driver listens on this port of loopback."""
    command = ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    environment = os.environ | {"no_proxy": "*"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    driver = subprocess.Popen(command, env=environment, start_new_session=True, **quiet)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client:

            def is_ready():
                with suppress(httpx.TransportError):
                    return client.get("/status").is_success

            wait_until(is_ready, 60)
            session = client.post("/session", json={"capabilities": {}}).json()["value"]["sessionId"]
            client.base_url = f"http://127.0.0.1:{port}/session/{session}"
            client.post("window/rect", json={"width": 450, "height": 800})
            yield Window(client)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
