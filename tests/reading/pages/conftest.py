import pytest

from banrye.reading.pages import read_page


@pytest.fixture
def read(write):
    """The page in a file with exactly this text."""
    return lambda name, text: read_page(write(name, text.encode()))
