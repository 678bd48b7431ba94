/** A problem whose input has a layout, as a statement and as programs. */
export const GAPS = {
  statement: `C. Widest Gap
time limit per test
1 second
Lamps stand along a street. Print the widest gap between two neighbouring lamps.

Input
The first line contains one integer $t$ ($1 \\le t \\le 50$) — the number of test cases.

The first line of each test case contains one integer $n$ ($2 \\le n \\le 3000$).

The second line contains $n$ integers $x_1, x_2, \\ldots, x_n$ ($1 \\le x_i \\le 10^9$) — the places of the lamps.

It is guaranteed that the sum of $n$ over all test cases does not exceed $3000$.

Output
For each test case, print the widest gap.

Example
Input
2
3
5 1 2
2
4 4
Output
3
0
`,
  right: `for (let t = +readline(); t--; ) {
  readline();
  const x = readline().split(' ').map(Number).sort((a, b) => a - b);
  print(Math.max(...x.slice(1).map((one, i) => one - x[i])));
}`,
  /** It sorts numbers as text, so the least input that it fails has a 10. */
  get wrong() {
    return this.right.replace('(a, b) => a - b', '');
  },
};
