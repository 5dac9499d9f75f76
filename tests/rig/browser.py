"""The Chromium that is on PATH, driven by Playwright."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from .parts import require

_OPTIONS = ["--disable-gpu", "--disable-quic"]
# For each new context Chromium would render its address bar's menus and start a spare process: two seconds of work.
_UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"


@contextmanager
def chromium() -> Iterator[Browser]:
    require("Chromium")
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        raise RuntimeError("Chromium is not on PATH. On Debian: sudo apt-get install chromium")
    with sync_playwright() as playwright:
        # Chromium heeds only the last list of features, so ours has to repeat Playwright's.
        with playwright.chromium.launch(executable_path=program, args=_OPTIONS) as probe:
            command_line = probe.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        disabled = ",".join([*re.findall(r"--disable-features=(\S+)", command_line), _UNUSED_FEATURES])
        options = [*_OPTIONS, f"--disable-features={disabled}"]
        with playwright.chromium.launch(executable_path=program, args=options) as browser:
            yield browser
