class Solution:
    def best_run(self, nums: list[int]) -> int:
        return max(sum(nums[i : j + 1]) for j in range(len(nums)) for i in range(j + 1))
