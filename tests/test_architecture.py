"""A folder imports only from those before it, and the public names stay as released."""

import ast
from importlib import import_module
from importlib.util import resolve_name

import pytest

from tests.support import ROOT

OUTER = ["reference", "optimized", "strategies"]
LAYERS = [
    *OUTER,
    "errors",
    "text",
    "interrupts",
    "files",
    "inputs",
    "reading",
    "problem",
    "programs",
    "regressions",
    "sources",
    "judging",
    "catalog",
    "reduce",
    "search",
    "suggest",
    "report",
    "calls",
    "cli",
    "pytest_plugin",
    "testing",
]
FORBIDDEN = {
    "optimized": {"reference"},
    "search": {"catalog", *OUTER},
    "programs": set(OUTER),
    "reduce": {"programs", "sources", "judging", "catalog", *OUTER},
}
PUBLIC = {
    "banrye": "Problem Reader __version__ draw",
    "banrye.testing": "BanryeError check compare",
    "banrye.strategies": "boards height_maps sheet_placements word_puzzles",
    "banrye.optimized": "chessboard paper ramps words",
    "banrye.reference": "blog chessboard paper ramps words",
}


def imported_layers(path):
    package = ".".join(path.relative_to(ROOT).parent.parts).removeprefix("banrye").strip(".")
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom):
            module = resolve_name(
                "." * node.level + (node.module or ""), f"banrye.{package}".strip(".")
            )
            names = [f"{module}.{alias.name}" for alias in node.names]
        yield from (name.split(".")[1] for name in names if name.startswith("banrye."))


@pytest.mark.parametrize("layer", LAYERS)
def test_layers(layer):
    home = ROOT if layer in OUTER else ROOT / "banrye"
    files = [*home.glob(f"{layer}/**/*.py"), *home.glob(f"{layer}.py")]
    allowed = {*LAYERS[: LAYERS.index(layer) + 1], "__version__"} - FORBIDDEN.get(layer, set())
    assert files
    for path in files:
        assert set(imported_layers(path)) <= allowed, path


@pytest.mark.parametrize("name", PUBLIC)
def test_public_names(name):
    module = import_module(name)
    assert sorted(module.__all__) == PUBLIC[name].split()
    assert all(hasattr(module, public) for public in module.__all__)
