"""Lays the arguments out as the statement reader needs them, and knows the name of each part."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase

from ...inputs import shapes
from ...inputs.expressions import apply
from ...inputs.signatures import BOOL, CHAR, INT, REAL, Method, Type
from ..statements.formulas.terms import Name, NotUnderstood, Term, combined
from ..statements.layouts.layout import KIND, Axis, Layout, Line, Repeat, Run, Slot, Switch

CALLS = "calls"  # How many operations there are.
MOST_PLACES = 999_983  # No tree has more, and no statement has this bound for its values.
INDICES = "ijk"


class Parts:
    """A formula has only letters in its names, so each part gets such a code, as in Qa."""

    def __init__(self, *, are_spaces_free: bool) -> None:
        self._codes: dict[str, str] = {}
        self._are_spaces_free = are_spaces_free
        self.implied: list[Term] = []  # The tests that the types make.

    def code(self, label: str) -> str:
        high, low = divmod(len(self._codes), len(ascii_lowercase))
        return self._codes.setdefault(label, "Q" + "z" * high + "q" + ascii_lowercase[low])

    def layout(
        self, name: str, shape: shapes.Shape, type: Type, around: Sequence[Axis] = ()
    ) -> Layout:
        match shape:
            case shapes.Many(item):
                length, axis = self._length(name, around)
                rows = self.layout(f"{name}[]", item, type, (*around, axis))
                return Line((length,)), Repeat(axis, rows)
            case shapes.Grid(cell):
                (height, down), (width, across) = (
                    self._length(x, around) for x in (name, f"{name}[]")
                )
                if isinstance(cell, shapes.Text):
                    row: Slot | Run = self._slot(f"{name}[]", (*around, down), letters=across)
                else:
                    row = Run(across, (self._scalar(f"{name}[][]", cell, (*around, down, across)),))
                return Line((height, width)), Repeat(down, (Line((row,)),))
            case shapes.Tree(is_sorted):
                length, axis = self._length(name, around)
                value = self._slot(f"{name}[]", (*around, axis))
                place = self._slot(f"the shape of {name}", (*around, axis), is_free=True)
                self._within(0, place, MOST_PLACES)
                self.implied += [apply("distinct", Name(value.name.name))] if is_sorted else []
                return Line((length,)), Repeat(axis, (Line((value, place)),))
            case shapes.Text(is_list):
                text = self._slot(name, around, is_whole_line=True, is_loose=self._are_spaces_free)
                if type.item == CHAR and not is_list:
                    self.implied.append(apply("==", apply("len", Name(text.name.name)), 1))
                return (Line((text,)),)
        return (Line(self._items(name, shape, around)),)

    def operations(
        self, methods: Sequence[Method], taken: Mapping[str, Sequence[shapes.Shape]]
    ) -> Layout:
        count = self._slot(CALLS, ())
        self.implied.append(apply("word", KIND))
        variants = {
            method.name: Line(
                tuple(
                    item
                    for name, shape in zip(method.names, taken[method.name], strict=True)
                    for item in self._items(name, shape, ())
                )
            )
            for method in methods
        }
        return Line((count,)), Repeat(Axis(1, count.name), (Switch(Slot(KIND), variants),))

    def _items(
        self, name: str, shape: shapes.Shape, around: Sequence[Axis]
    ) -> tuple[Slot | Run, ...]:
        match shape:
            case shapes.Row(item, None):
                length, axis = self._length(name, around)
                return length, Run(axis, (self._scalar(f"{name}[]", item, (*around, axis)),))
            case shapes.Row(item, int(width)):
                return tuple(self._scalar(f"{name}[{at}]", item, around) for at in range(width))
        assert isinstance(shape, shapes.Scalar)
        return (self._scalar(name, shape, around),)

    def _length(self, name: str, around: Sequence[Axis]) -> tuple[Slot, Axis]:
        slot = self._slot(f"{name}.length", around)
        return slot, Axis(0, combined("-", slot.name, 1))

    def _scalar(self, name: str, scalar: shapes.Scalar, around: Sequence[Axis]) -> Slot:
        slot = self._slot(name, around)
        if scalar.type == BOOL:
            self._within(0, slot, 1)
        elif scalar.type != INT:
            self.implied.append(
                apply(REAL if scalar.type == REAL else "word", Name(slot.name.name))
            )
        return slot

    def _within(self, low: Term, slot: Slot, high: Term) -> None:
        name = Name(slot.name.name)
        self.implied += apply("<=", low, name), apply("<=", name, high)

    def _slot(self, label: str, around: Sequence[Axis], **more: object) -> Slot:
        name = Name(self.code(label), tuple(axis.index for axis in around))
        # A list is known by its own name, and so are its items.
        shown = label.removesuffix("[]").removesuffix("[]").replace("[]", "[i]")
        return Slot(name, label=shown, **more)  # type: ignore[arg-type]

    def formula(
        self,
        name: str,
        shape: shapes.Shape,
        left: Sequence[str],
        is_length: bool,
        used: Sequence[str] = (),
    ) -> str:
        """A path in the reader's notation. Its indices are those `used` and those `left`."""

        def term(label: str, *indices: str) -> str:
            return self.code(label) + (f"_{{{','.join(indices)}}}" if indices else "")

        match shape:
            case shapes.Scalar() if not (left or is_length):
                return term(name, *used)
            case shapes.Text() if len(left) + is_length <= 1:
                if is_length:
                    return f"|{term(name, *used)}|"
                # Only the letters of a grid have an axis, and others are counted from 1.
                return term(name, *used, *(str(int(x) + 1) if x.isdigit() else x for x in left))
            case shapes.Row(_, int(width)) if len(left) + is_length <= 1:
                if is_length:
                    return str(width)
                if left and left[0].isdigit():
                    return term(f"{name}[{left[0]}]", *used)
                terms = ", ".join(term(f"{name}[{at}]", *used) for at in range(width))
                return terms if left else f"({terms})"
            case shapes.Many() | shapes.Grid() | shapes.Row() | shapes.Tree() if (
                is_length and not left
            ):
                return term(f"{name}.length", *used)
            case shapes.Row() | shapes.Tree() if len(left) <= 1 and not is_length:
                return term(f"{name}[]", *used, *left)
            case shapes.Grid() if is_length and len(left) == 1:
                return term(f"{name}[].length", *used)
            case shapes.Grid(cell) if len(left) <= 2 and not is_length:
                label = f"{name}[]" if isinstance(cell, shapes.Text) else f"{name}[][]"
                return term(label, *used, *left)
            case shapes.Many(item):
                index = left[:1] or [INDICES[min(len(used), 2)]]
                return self.formula(f"{name}[]", item, left[1:], is_length, [*used, *index])
        raise NotUnderstood
