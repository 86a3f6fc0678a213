"""A page of real Chromium that can reach nothing but this machine."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

LOOPBACK = ("127.0.0.1", "localhost")


@pytest.fixture
def page():
    """The test fails if the page asks for anything from another host."""
    chromium = shutil.which("chromium") or pytest.skip("there is no chromium on PATH")
    outside = []

    def abort(route):
        outside.append(route.request.url)
        route.abort()

    with sync_playwright() as playwright:
        # Chromium's own requests do not pass through the page's routes.
        rules = ", ".join(["MAP * ~NOTFOUND", *(f"EXCLUDE {host}" for host in LOOPBACK)])
        arguments = ["--no-proxy-server", f"--host-resolver-rules={rules}"]
        browser = playwright.chromium.launch(executable_path=chromium, args=arguments)
        page = browser.new_page(viewport={"width": 1200, "height": 900})
        page.set_default_timeout(90_000)
        page.route(lambda url: urlsplit(url).hostname not in (None, *LOOPBACK), abort)
        yield page
        browser.close()
    assert outside == []
