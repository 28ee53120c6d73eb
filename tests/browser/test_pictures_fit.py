from lib2048 import to_svg


def test_every_number_fits_its_square_in_svg(page):
    page.set_content(to_svg([2**n for n in range(1, 18)]))
    texts = page.locator("text").all()
    assert len(texts) == 17
    for text in texts:
        assert text.evaluate("(text) => text.getBBox().width") < 56
        assert float(text.get_attribute("font-size")) >= 12
