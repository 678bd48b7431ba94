class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        unread = {(r, c) for r in range(len(matrix)) for c in range(len(matrix[0]))}
        values = []
        r, c, dr, dc = 0, 0, 0, 1
        while unread:
            values.append(matrix[r][c])
            unread.remove((r, c))
            # This is a right turn: right, down, left, up.
            if (r + dr, c + dc) not in unread:
                dr, dc = dc, -dr
            r += dr
            c += dc
        return values
