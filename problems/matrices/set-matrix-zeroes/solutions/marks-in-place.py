class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        height, width = len(matrix), len(matrix[0])
        # These two lines are about to hold the marks, so note their own fate first.
        clear_first_row = 0 in matrix[0]
        clear_first_column = any(row[0] == 0 for row in matrix)
        for r in range(1, height):
            for c in range(1, width):
                if matrix[r][c] == 0:
                    matrix[r][0] = matrix[0][c] = 0
        # Clear the rest while the marks can still be read.
        for r in range(1, height):
            for c in range(1, width):
                if matrix[r][0] == 0 or matrix[0][c] == 0:
                    matrix[r][c] = 0
        if clear_first_row:
            for c in range(width):
                matrix[0][c] = 0
        if clear_first_column:
            for row in matrix:
                row[0] = 0
