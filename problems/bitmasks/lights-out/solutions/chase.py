class Solution:
    def minFlips(self, mat: List[List[int]]) -> int:
        whole_row = (1 << len(mat[0])) - 1
        rows = [sum(lamp << c for c, lamp in enumerate(row)) for row in mat]

        totals = []
        for first in range(whole_row + 1):
            # The lamps pressed in the row above, and in this one.
            above, here = 0, first
            presses = 0
            for row in rows:
                presses += here.bit_count()
                # Whatever is still lit in this row can only be put out from below.
                below = (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & whole_row
                above, here = here, below
            # Nothing lies below the last row, so it must have come out dark.
            if here == 0:
                totals.append(presses)
        return min(totals, default=-1)
