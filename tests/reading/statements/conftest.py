import pytest

from banrye.reading.pages import read_page
from banrye.reading.statements import read_statement


@pytest.fixture
def read(write):
    """The reading of this Markdown."""

    def read(text):
        page = read_page(write("statement.md", text.encode()))
        return read_statement(page, [sample for sample, _ in page.samples])

    return read
