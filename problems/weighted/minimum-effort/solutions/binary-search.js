function minimumEffortPath(heights) {
  const cols = heights[0].length;
  const roofs = heights.flat();

  function canCross(ladder) {
    const seen = new Uint8Array(roofs.length);
    const stack = [0];
    seen[0] = 1;
    function step(from, to) {
      if (seen[to] || Math.abs(roofs[to] - roofs[from]) > ladder) return;
      seen[to] = 1;
      stack.push(to);
    }
    while (stack.length > 0) {
      const at = stack.pop();
      if (at === roofs.length - 1) return true;
      if (at >= cols) step(at, at - cols);
      if (at % cols > 0) step(at, at - 1);
      if (at % cols < cols - 1) step(at, at + 1);
      if (at + cols < roofs.length) step(at, at + cols);
    }
    return false;
  }

  // The answer always lies from low to high, both included.
  let low = 0;
  let high = 999999;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (canCross(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
