"""Lists of integers."""

from attrs import frozen

from ...numbers import all_written, divided_up
from ..repairs import primes, sums
from ..supply import Bounds, Numbers, Page, Policy, Tokens, nearest
from .checks import between, disorder, has_room, indexed, need_room, shown
from .values import read_primes


@frozen
class Integers:
    allowed: Numbers
    count: int
    ordered: bool
    distinct: bool
    prime: bool  # It goes with neither a step nor a total.
    total: Bounds | None

    def read(self, tokens: Tokens) -> list[int]:
        name, label = self.allowed.name, indexed(self.allowed.name)
        if self.prime:
            values = read_primes(tokens, self.allowed, self.count, label)
        else:
            values = tokens.mended_numbers(self.allowed, self.count, label, self._mended)
        if self.ordered or self.distinct:
            for index, breach in disorder(values, distinct=self.distinct, ordered=self.ordered):
                tokens.break_rule(f"{label(index)} must {breach}", index - self.count)
        if self.total and not self.total[0] <= sum(values) <= self.total[1]:
            wanted, got = between(*self.total), shown(sum(values))
            tokens.break_rule(f"the sum of {name} must be {wanted}, got {got}")
        return values

    def make(self, policy: Policy, page: Page) -> list[int]:
        values = self._primes(policy) if self.prime and self.count else self._any(policy)
        if self.ordered:
            values.sort()
        page.write(all_written(values))
        return values

    def _drawn(self, policy: Policy, first: int, last: int) -> list[int]:
        name = self.allowed.name
        if self.count:
            need_room(name, first + self.count - 1 if self.distinct else first, last)
        return policy.numbers(name, self.count, first, last, distinct=self.distinct)

    def _primes(self, policy: Policy) -> list[int]:
        name, low, high, *_ = self.allowed
        ends = primes.outermost(low, high)
        values = self._drawn(policy, *(ends or (low, high)))
        if ends:
            values = primes.near(values, *ends, distinct=self.distinct)
        has_room(policy, name, ends and not self._bans_a_repeat_in(values))
        return values

    def _any(self, policy: Policy) -> list[int]:
        first, last, _ = self.allowed.in_steps()
        steps = self._drawn(policy, first, last)
        if self.total:
            least, most = self._totals(self.total)
            if has_room(policy, self.allowed.name, least <= most):
                total, evenly = policy.amount(sum(steps), least, most), policy.dice(0).one_in(2)
                steps = sums.with_sum(
                    steps, total, first, last, distinct=self.distinct, evenly=evenly
                )
        return self._values(steps)

    def _mended(self, values: list[int]) -> list[int]:
        if not self.total or self._bans_a_repeat_in(values):
            return values
        (first, last, _), (least, most) = self.allowed.in_steps(), self._totals(self.total)
        if least > most:
            return values
        steps = [value // self.allowed.step for value in values]
        total = nearest(sum(steps), least, most)
        steps = sums.with_sum(steps, total, first, last, distinct=self.distinct, evenly=False)
        return self._values(steps)

    def _totals(self, total: Bounds) -> Bounds:
        """The sums that are both allowed and possible, counted in steps."""
        (first, last, offset), step = self.allowed.in_steps(), self.allowed.step
        least, most = sums.reach(self.count, first, last, distinct=self.distinct)
        low, high = (bound - self.count * offset for bound in total)
        return max(least, divided_up(low, step)), min(most, high // step)

    def _values(self, steps: list[int]) -> list[int]:
        step, (_, _, offset) = self.allowed.step, self.allowed.in_steps()
        return [offset + count * step for count in steps] if step > 1 else steps

    def _bans_a_repeat_in(self, values: list[int]) -> bool:
        return self.distinct and len(set(values)) < len(values)
