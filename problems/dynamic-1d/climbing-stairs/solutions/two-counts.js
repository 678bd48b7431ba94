function climbStairs(n) {
  // The ways to reach the step below and the current one, which starts as step 1.
  let below = 1;
  let current = 1;
  for (let step = 2; step <= n; step++) {
    [below, current] = [current, below + current];
  }
  return current;
}
