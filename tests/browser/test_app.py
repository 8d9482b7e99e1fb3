"""`skyjo-teach app`, alone and shared with a room."""

import socket
import subprocess
import sys
from contextlib import contextmanager

import nbformat
import pytest
from playwright.sync_api import expect

from .axe import findings
from .lab import Screen, serve

pytestmark = pytest.mark.browser

# Another address of this same machine, which the app treats as shared.
SHARED_HOST = "127.0.0.2"
KERNEL = "JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId"
ASK_KERNEL = """async ([url, kernel, code]) => {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/kernels/${kernel}/channels`);
  await new Promise((done) => (socket.onopen = done));
  const send = (msg_type, content) => socket.send(JSON.stringify({
    header: { msg_id: msg_type, msg_type, session: "test", username: "", version: "5.3" },
    parent_header: {}, metadata: {}, channel: "shell", content }));
  send("execute_request", { code, silent: false });
  send("kernel_info_request", {}); // answered in order, so the code has run by then, or never will
  await new Promise((done) => (socket.onmessage = ({ data }) => data.includes("kernel_info_reply") && done()));
  socket.close();
}"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("app"), max_sample="40", command=["app"]) as running:
        yield running


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    if sys.platform == "darwin":
        pytest.skip(f"macOS has no {SHARED_HOST}")
    with serve(tmp_path_factory.mktemp("room"), command=["app", "--host", SHARED_HOST]) as running:
        yield running


@contextmanager
def visitor(browser, server, **options):
    """A page that must stay free of errors, and ask no other host for anything."""
    with browser.new_context(**options) as context:
        page, requests, errors = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        page.set_default_timeout(90_000)
        yield page
        origin = "/".join(server.url.split("/")[:3])
        assert [url for url in requests if not url.startswith((origin, "blob:", "data:"))] == errors == []


def first_screen(page):
    return Screen(page.locator(".sk-screen").first)


def expect_ended(page, server, kernel):
    """Asks until the server no longer knows the kernel."""
    page.goto(f"{server.url}/voila/static/icon.svg")
    page.evaluate("async (url) => { while ((await fetch(url)).ok); }", f"{server.url}/api/kernels/{kernel}")


def test_from_the_table_through_the_menu_to_a_chart(browser, app):
    with visitor(browser, app) as page:
        page.goto(app.url)
        table = first_screen(page)
        table.click("0A1")
        expect(table.prompt).to_contain_text("You turned up")
        assert not any(word in page.inner_text("body") for word in ("▶ Start", "toolbar", "widgets.play"))
        first_kernel = page.evaluate(KERNEL)

        page.get_by_text("Menu", exact=True).press("Enter")
        assert findings(page.locator("body")) == []
        page.get_by_role("button", name="Dark").click()
        expect(page.get_by_role("navigation")).to_be_hidden()
        page.get_by_text("Menu", exact=True).click()
        assert findings(page.locator("body")) == []

        page.get_by_role("navigation").locator("[href$='skyjo/6-outcomes.ipynb']").click()
        controls, chart = first_screen(page), page.locator(".js-plotly-plot").first
        controls.root.get_by_label("Bot 1", exact=True).select_option("coin")
        controls.button("Simulate").click()
        expect(chart.locator(".legend")).to_contain_text("coin")
        expect(page.get_by_role("button", name="Dark")).to_have_attribute("aria-pressed", "true")
        assert page.request.get(f"{app.url}/api/kernels/{first_kernel}").status == 404


def test_a_link_between_pages_on_a_phone(browser, app):
    phone = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "color_scheme": "dark"}
    with visitor(browser, app, **phone) as page:
        page.goto(f"{app.url}/voila/render/skyjo/1-setup.ipynb")
        assert findings(first_screen(page).root) == []
        page.get_by_text("Menu", exact=True).tap()
        current = page.locator("[aria-current=page]")
        assert "Setting up" in current.inner_text() and current.bounding_box()["height"] >= 44
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        page.get_by_text("Menu", exact=True).tap()
        page.get_by_role("main").get_by_role("link", name="Taking a turn").tap()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Taking a turn")
        first_screen(page)


def test_the_builder_at_projector_size(browser, app):
    with visitor(browser, app) as page:
        page.goto(f"{app.url}/voila/render/strategy/1-build-a-bot.ipynb")
        builder = first_screen(page)
        usual = builder.button("coin").bounding_box()["height"]
        page.get_by_role("button", name="Projector").click()
        assert builder.button("coin").bounding_box()["height"] > 1.2 * usual
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert findings(builder.root) == []


def scratch(server, name, *sources):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    nbformat.write(notebook, server.notebooks / name)
    return f"{server.url}/voila/render/{name}"


def test_a_plain_chart_follows_the_window(browser, app):
    chart = "from skyjo_teach import charts, simulate, skyjo\ncharts.scores(simulate([skyjo.bots.coin] * 2, rounds=9))"
    with visitor(browser, app) as page:
        page.goto(scratch(app, "chart.ipynb", chart))
        picture = page.locator(".js-plotly-plot .main-svg").first
        expect(picture).to_have_attribute("width", "960")
        page.set_viewport_size({"width": 390, "height": 800})
        expect(picture).to_have_attribute("width", "374")


def test_a_page_left_while_it_loads_ends_its_kernel(browser, app):
    with visitor(browser, app) as page:
        page.goto(scratch(app, "slow.ipynb", "1", "import threading; threading.Event().wait()"), wait_until="commit")
        expect(page.locator("progress")).to_have_attribute("value", "1")
        expect_ended(page, app, page.evaluate(KERNEL))


def test_the_app_is_for_this_machine_and_says_when_its_port_is_taken(browser, app):
    port = app.url.rpartition(":")[2]
    with socket.socket() as probe:
        assert probe.connect_ex((SHARED_HOST, int(port))) != 0
    with visitor(browser, app) as page:
        assert (
            page.request.get(f"{app.url}/voila/render/start.ipynb", headers={"Host": "elsewhere.invalid"}).status == 403
        )
    command = [sys.executable, "-c", "from skyjo_teach.cli import main; main()", "app", "--port", port, "--no-browser"]
    second = subprocess.run(command, capture_output=True, text=True, timeout=90)
    assert second.returncode == 1 and "--port" in second.stderr and "Traceback" not in second.stderr


def test_a_visitor_needs_the_code_and_gets_no_files_and_runs_no_code(browser, room):
    door, _, code = room.url.rpartition("/")
    (room.notebooks / "marks.csv").write_text("secret")
    with visitor(browser, room) as page:
        for path in ("", "/wrong1/", "/voila/render/start.ipynb"):
            assert code not in page.request.get(door + path).text()
        for path in (
            "voila/files/marks.csv",
            "voila/render/marks.csv",
            "voila/api/contents",
            "voila/tree",
            "api/kernels",
        ):
            assert page.request.get(f"{room.url}/{path}").status == 404

        page.goto(door)
        page.get_by_label("Room code").fill(code.upper())
        page.keyboard.press("Enter")
        first_screen(page).click("0A1")
        proof = room.notebooks / "ran"
        page.evaluate(ASK_KERNEL, [room.url, page.evaluate(KERNEL), f"open({str(proof)!r}, 'w')"])
        assert not proof.exists()


def test_each_visitor_keeps_games_of_their_own(browser, room):
    address = scratch(room, "where.ipynb", "from skyjo_teach import history; print(history.folder())")

    def folder(page):
        return page.request.get(address).text().split('<pre class="app-cell">')[1].split("</pre>")[0]

    with visitor(browser, room) as one, visitor(browser, room) as other:
        first = folder(one)
        assert first == folder(one) != folder(other) and str(room.home) not in first
