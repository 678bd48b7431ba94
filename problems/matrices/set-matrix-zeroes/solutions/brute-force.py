class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        before = [row[:] for row in matrix]
        for r, values in enumerate(before):
            for c, value in enumerate(values):
                if value == 0:
                    matrix[r] = [0] * len(values)
                    for row in matrix:
                        row[c] = 0
