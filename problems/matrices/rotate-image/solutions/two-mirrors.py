class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        for r in range(1, len(matrix)):
            # Stay below the diagonal, or each pair would be swapped back.
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        for row in matrix:
            row.reverse()
