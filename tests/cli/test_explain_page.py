"""The page of `rankring explain --html`, in Chromium."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

# Its answers are 1, 2, ... 5000.
LONG_RING = "5000 10000\n" + "4\n2 1\n" * 5000


@pytest.fixture(scope="module")
def browser():
    driver = shutil.which("chromedriver")
    assert driver, "these tests need Chromium and its driver"
    options = webdriver.ChromeOptions()
    for argument in [
        "--headless",
        "--no-sandbox",  # it cannot start as root in a container otherwise
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--window-size=1100,900",
    ]:
        options.add_argument(argument)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chromium:
        yield chromium


class Page:
    def __init__(self, browser, process):
        self.browser = browser
        self.process = process

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [element.get_property("textContent") for element in self.find(selector)]

    def text(self, selector):
        (text,) = self.texts(selector)
        return text

    def click(self, selector):
        self.find(selector)[0].click()

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()


@pytest.fixture
def explain(rankring, browser, tmp_path):
    """Writes a page and opens it. A script error, or any attempt at loading, fails the test."""

    def open_page(*args, stdin=""):
        path = tmp_path / "page.html"
        process = rankring("explain", *args, "--html", path, stdin=stdin, cwd=tmp_path)
        browser.get(path.as_uri())
        return Page(browser, process)

    yield open_page
    assert browser.get_log("browser") == []


def test_buttons_and_keys_step_through_a_ranking(explain, samples):
    page = explain("ranking", samples / "ranking-1.in")
    assert (page.process.returncode, page.process.stdout, page.process.stderr) == (0, "", "")
    assert page.texts(".piece") == [str(id_) for id_ in range(1, 11)]
    assert not page.find("#previous")[0].is_enabled()

    page.click("#next")
    page.press(Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
    assert page.text("#counter") == "Step 2 of 10 · line 3"
    assert page.text("#words") == "User 11 goes from rank 2 to the bottom."
    assert page.texts("#masked, #operation, #answer") == ["3 13", "3 11", "2"]
    assert " ".join(page.texts(".piece")) == "1 3 4 5 6 7 8 9 10 11"
    assert page.text(".marked") == "11"
    assert len(page.find(".arrow")) == 1

    for act, target, title in [
        (page.click, "#last", "Step 10 "),
        (page.press, Keys.RIGHT, "Step 10 "),
        (page.click, "#previous", "Step 9 "),
        (page.click, "#nearby button", "Step 3 "),
        (page.click, "#slider", "Step 5 "),
        (page.press, Keys.RIGHT, "Step 6 "),
        (page.click, "#first", "Start"),
        (page.press, Keys.END, "Step 10 "),
        (page.press, Keys.HOME, "Start"),
    ]:
        act(target)
        assert page.text("#counter").startswith(title)


def test_the_ring_is_drawn_clockwise_until_it_is_empty(explain):
    page = explain("ring", stdin="4 5\n3 1\n0\n0\n0\n0\n")
    top, right, bottom, left = (circle.rect for circle in page.find(".piece circle"))
    assert top["y"] < right["y"] < bottom["y"]
    assert left["x"] < top["x"] < right["x"]
    page.press(Keys.RIGHT)
    assert page.text(".marked") == "4"
    assert len(page.find(".arrow")) == 1
    page.press(Keys.END)
    assert page.texts("svg text") == ["empty"]


def test_ids_and_ranks_stay_exact(explain):
    n = 10**18
    page = explain("ranking", stdin=f"{n} 1\n2 {n - 1}\n")
    page.press(Keys.RIGHT)
    assert page.text("#answer") == str(n - 1)
    assert page.texts(".piece") == [str(n - 1), f"1…{n - 2}", str(n)]
    assert page.texts("svg .end") == ["rank", "1", f"2\N{EN DASH}{n - 1}", str(n)]


def test_what_is_left_out_is_counted(explain):
    page = explain("ring", "--from", 100, stdin="100 100\n" + "1\n2 2\n" * 50)
    assert page.texts(".piece.hidden") == ["(94 more)"]
    assert "ring of 150" in page.texts("svg text")


def test_a_long_run_is_cut_unless_more_is_asked_for(explain):
    page = explain("ring", stdin=LONG_RING)
    assert "the page ends at step 2000 of 10000" in page.process.stderr
    assert "steps 1 to 2000 of 10000" in page.text("#range")
    page = explain("ring", "--from", 7001, "--to", 10000, stdin=LONG_RING)
    assert page.text("#counter").startswith("Step 7001 ")
    page.press(Keys.END)
    assert page.text("#counter").startswith("Step 10000 ")


def test_the_page_opens_at_the_first_wrong_answer(explain, tmp_path):
    (tmp_path / "theirs").write_text(" ".join(map(str, range(1, 3001))) + " 7")
    page = explain("ring", "--output", "theirs", stdin=LONG_RING)
    assert 'expected 3001, but the output has "7"' in page.text("#verdict")
    assert "steps 5001 to 7000 of 10000" in page.text("#range")
    assert page.text(".bad #counter").startswith("Step 6001 ")
    page.press(Keys.HOME)
    page.click("#verdict button")
    assert page.text("#answer") == "3001"


def test_the_users_text_stays_text(explain, tmp_path):
    name, token = '<!--<script> "é\\ &amp;\n.in', "</script><b>bold</b>"
    (tmp_path / name).write_text("3 2\n4\n9\n")
    page = explain("ring", name, "--output", "-", stdin=token)
    assert page.process.returncode == 1
    assert page.text("#file") == name
    assert page.text("#fault").startswith(f"{name}:3: unknown operation 9")
    assert token in page.text("#verdict")
    assert page.find("b") == []
