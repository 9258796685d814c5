"""Prints what each long hunt tried at the end of a pytest run.

pytest loads this in every run, so it imports nothing.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pytest

PROPERTY = "banrye"
_lines: list[str] = []  # Of the test that is running in this process.


def note(line: str) -> None:
    _lines.append(line)


def pytest_runtest_makereport(item: "pytest.Item") -> None:
    """pytest copies these properties into its report, which xdist sends to the main process."""
    item.user_properties += [(PROPERTY, line) for line in _lines]
    _lines.clear()


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    lines = sorted(
        f"{report.nodeid}: {line}"
        for reports in terminalreporter.stats.values()
        for report in reports
        if getattr(report, "when", None) == "teardown"  # A test's last report has all its lines.
        for name, line in report.user_properties
        if name == PROPERTY
    )
    if lines:
        terminalreporter.section("banrye hunts")
    for line in lines:
        terminalreporter.line(line)
