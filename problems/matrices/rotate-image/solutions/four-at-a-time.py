class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        n = len(matrix)
        last = n - 1
        # This quarter holds one cell of each cycle of four.
        for r in range(n // 2):
            for c in range((n + 1) // 2):
                first = matrix[r][c]
                matrix[r][c] = matrix[last - c][r]
                matrix[last - c][r] = matrix[last - r][last - c]
                matrix[last - r][last - c] = matrix[c][last - r]
                matrix[c][last - r] = first
