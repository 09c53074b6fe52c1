class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:  # noqa: F821 (LeetCode supplies the import)
        matrix[:] = [list(row) for row in zip(*matrix[::-1], strict=True)]
