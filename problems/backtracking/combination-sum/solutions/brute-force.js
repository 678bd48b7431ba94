function combinationSum(candidates, target) {
  const found = new Map();

  function explore(path, left) {
    if (left < 0) return;
    if (left === 0) found.set(path.sort((a, b) => a - b).join(), path);
    else for (const candidate of candidates) explore([...path, candidate], left - candidate);
  }

  explore([], target);
  return [...found.values()];
}
