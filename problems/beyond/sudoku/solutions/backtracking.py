class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        # The digits that are taken in each row, column and box.
        rows, cols, boxes = ([set() for _ in range(9)] for _ in range(3))
        empty = []
        for r, c in product(range(9), repeat=2):
            units = (rows[r], cols[c], boxes[r // 3 * 3 + c // 3])
            if board[r][c] == ".":
                empty.append((r, c, units))
            else:
                for unit in units:
                    unit.add(board[r][c])

        def fill(i):
            """Fills the empty cells from this one on, and says whether that worked."""
            if i == len(empty):
                return True
            r, c, (row, col, box) = empty[i]
            for digit in "123456789":
                if digit in row or digit in col or digit in box:
                    continue
                board[r][c] = digit
                for unit in row, col, box:
                    unit.add(digit)
                if fill(i + 1):
                    return True
                for unit in row, col, box:
                    unit.remove(digit)
            return False

        fill(0)
