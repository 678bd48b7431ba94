class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        values = []
        top, bottom = 0, len(matrix) - 1
        left, right = 0, len(matrix[0]) - 1
        while top <= bottom and left <= right:
            for c in range(left, right + 1):
                values.append(matrix[top][c])
            for r in range(top + 1, bottom + 1):
                values.append(matrix[r][right])
            # A single row or column has no way back.
            if top == bottom or left == right:
                break
            for c in range(right - 1, left - 1, -1):
                values.append(matrix[bottom][c])
            for r in range(bottom - 1, top, -1):
                values.append(matrix[r][left])
            top, bottom = top + 1, bottom - 1
            left, right = left + 1, right - 1
        return values
