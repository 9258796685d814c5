# Wrong: it allows the empty run.
class Solution:
    def best_run(self, nums: list[int]) -> int:
        best = run = 0
        for value in nums:
            run = max(0, run + value)
            best = max(best, run)
        return best
