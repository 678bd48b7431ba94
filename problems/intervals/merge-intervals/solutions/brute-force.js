function merge(intervals) {
  let merged = [];
  for (let [start, end] of intervals) {
    const apart = [];
    for (const piece of merged) {
      if (piece[1] < start || end < piece[0]) {
        apart.push(piece);
      } else {
        start = Math.min(start, piece[0]);
        end = Math.max(end, piece[1]);
      }
    }
    merged = [...apart, [start, end]];
  }
  return merged;
}
