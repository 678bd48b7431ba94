function combinationSum(candidates, target) {
  const found = [];
  const path = [];

  function explore(start, left) {
    if (left === 0) {
      found.push([...path]);
      return;
    }
    // Never going back to an earlier candidate gives each combination just one order.
    for (let i = start; i < candidates.length; i++) {
      if (candidates[i] > left) continue;
      path.push(candidates[i]);
      explore(i, left - candidates[i]);
      path.pop();
    }
  }

  explore(0, target);
  return found;
}
