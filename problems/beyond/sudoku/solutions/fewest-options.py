class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        # Bit d is set where the digit d is taken.
        rows, cols, boxes = [0] * 9, [0] * 9, [0] * 9

        def toggle(r, c, box, digit):
            rows[r] ^= 1 << digit
            cols[c] ^= 1 << digit
            boxes[box] ^= 1 << digit

        def taken(cell):
            r, c, box = cell
            return rows[r] | cols[c] | boxes[box]

        empty = set()
        for r, c in product(range(9), repeat=2):
            box = r // 3 * 3 + c // 3
            if board[r][c] == ".":
                empty.add((r, c, box))
            else:
                toggle(r, c, box, int(board[r][c]))

        def fill():
            if not empty:
                return True
            # The cell with the most digits ruled out leaves the least to guess.
            cell = max(empty, key=lambda cell: taken(cell).bit_count())
            r, c, box = cell
            ruled_out = taken(cell)
            empty.remove(cell)
            for digit in range(1, 10):
                if ruled_out & (1 << digit):
                    continue
                board[r][c] = str(digit)
                toggle(r, c, box, digit)
                if fill():
                    return True
                toggle(r, c, box, digit)
            empty.add(cell)
            return False

        fill()
