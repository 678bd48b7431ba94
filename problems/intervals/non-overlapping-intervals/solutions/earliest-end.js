function eraseOverlapIntervals(intervals) {
  // The interval that ends first leaves the most room for the others.
  intervals.sort((a, b) => a[1] - b[1]);
  let dropped = 0;
  let lastEnd = -Infinity;
  for (const [start, end] of intervals) {
    if (start < lastEnd) dropped++;
    else lastEnd = end;
  }
  return dropped;
}
