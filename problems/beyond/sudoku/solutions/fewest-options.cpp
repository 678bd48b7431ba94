class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                Cell cell{r, c, r / 3 * 3 + c / 3};
                if (board[r][c] == '.') empty.push_back(cell);
                else toggle(cell, board[r][c] - '0');
            }
        }
        fill(board);
    }

private:
    struct Cell {
        int r, c, box;
    };

    // Bit d is set where the digit d is taken.
    array<unsigned, 9> rows{}, cols{}, boxes{};
    vector<Cell> empty;

    void toggle(Cell cell, int digit) {
        rows[cell.r] ^= 1u << digit;
        cols[cell.c] ^= 1u << digit;
        boxes[cell.box] ^= 1u << digit;
    }

    // Those of bits 1 to 9 that are not taken.
    unsigned optionsFor(Cell cell) const {
        return 0b11'1111'1110 & ~(rows[cell.r] | cols[cell.c] | boxes[cell.box]);
    }

    bool fill(vector<vector<char>>& board) {
        optional<Cell> best;
        int fewest = INT_MAX;
        for (Cell cell : empty) {
            if (board[cell.r][cell.c] != '.') continue;
            int count = popcount(optionsFor(cell));
            if (count < fewest) {
                best = cell;
                fewest = count;
            }
            // A forced cell or a dead end needs no guess, so look no further.
            if (count <= 1) break;
        }
        if (!best) return true;

        Cell cell = *best;
        unsigned options = optionsFor(cell);
        for (int digit = 1; digit <= 9; digit++) {
            if ((options & (1u << digit)) == 0) continue;
            board[cell.r][cell.c] = '0' + digit;
            toggle(cell, digit);
            if (fill(board)) return true;
            toggle(cell, digit);
            board[cell.r][cell.c] = '.';
        }
        return false;
    }
};
