"""The built book, read in Chromium from disk and from a server."""

from importlib import import_module
from urllib.parse import unquote, urldefrag

import pytest
from playwright.sync_api import expect

from lib2048.command.files import bundled, files_in
from tests.browser.site import watch
from tests.test_layers import PUBLIC

CHAPTERS = [
    name.with_suffix(".html").as_posix() for name in files_in(bundled("notebooks"))
]
MODULES = list(PUBLIC)
LINKS_AND_IDS = """async (address) => {
    const html = await (await fetch(address)).text();
    const page = new DOMParser().parseFromString(html, "text/html");
    const all = (name) => [...page.querySelectorAll(name === "id" ? "[id]" : "a[href]")]
        .map((element) => element.getAttribute(name));
    return [all("href").map((href) => new URL(href, address).href), all("id")];
}"""


@pytest.fixture(params=["from disk", "under a sub-path"])
def address(request, book, served):
    return f"{book.as_uri()}/" if request.param == "from disk" else served


def pages_of(book):
    pages = [*book.glob("*.html"), *book.glob("extras/*.html"), *book.glob("zh/0[28]*")]
    return sorted(path.relative_to(book).as_posix() for path in pages)


@pytest.mark.slow
def test_every_page_fits_a_phone_with_no_error_or_outside_request(page, book, address):
    problems = watch(page, address)
    page.set_viewport_size({"width": 360, "height": 740})
    for name in pages_of(book):
        page.goto(address + name)
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = 1)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
    assert problems == []


def test_the_menu_leads_to_a_chapter_on_a_phone(page, served):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(served + "api.html")
    page.locator(".primary-toggle:visible").click()
    page.locator("a[href='02_merge.html']:visible").click(timeout=10_000)
    expect(page).to_have_url(served + "02_merge.html")


def test_search_finds_a_chapter(page, address):
    problems = watch(page, address)
    page.goto(address + "api.html")
    page.locator(".search-button-field:visible").click()
    page.keyboard.type("transpose\n")
    expect(page.locator("ul.search a[href^='04_transpose']").first).to_be_visible()
    expect(page.locator("p.search-summary")).to_contain_text("Search finished")
    assert problems == []


def test_no_link_is_broken(page, book, served):
    page.goto(served + "api.html")
    links, targets = set(), set()
    for path in [*book.rglob("*.html"), *book.rglob("*.ipynb")]:
        address = served + path.relative_to(book).as_posix()
        targets.add((address, ""))
        if path.suffix == ".html" and "_static" not in path.parts:
            found, ids = page.evaluate(LINKS_AND_IDS, address)
            links.update(found)
            targets.update((address, anchor) for anchor in ids)
    inside = {urldefrag(unquote(link)) for link in links if "//127.0.0.1" in link}
    for edition in (served, served + "zh/"):
        for name in CHAPTERS:
            notebook = f"{edition}notebooks/{name.removesuffix('.html')}.ipynb"
            assert inside >= {(edition + name, ""), (notebook, "")}
    assert inside - targets == set()


@pytest.mark.slow
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_pictures_keep_their_colours_in_the_dark(page, served, chapter):
    page.emulate_media(color_scheme="dark")
    page.goto(served + chapter)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.locator(".cell_output img").evaluate_all(
        "images => images.length > 0 && images.every(i => i.naturalWidth && i.alt)"
    )
    looks = page.locator(".cell_output :is(img, .text_html)").evaluate_all(
        "all => all.map(e => getComputedStyle(e))"
        ".map(style => [style.filter, style.backgroundColor])"
    )
    assert set(map(tuple, looks)) == {("none", "rgba(0, 0, 0, 0)")}


def test_the_reference_has_every_public_name(book):
    html = (book / "api.html").read_text(encoding="utf-8")
    names = [f"{m}.{name}" for m in MODULES for name in import_module(m).__all__]
    assert [name for name in names if f'id="{name}"' not in html] == []
