function eraseOverlapIntervals(intervals) {
  intervals.sort((a, b) => a[0] - b[0]);
  // kept[i] is the most that can stay, if interval i is the last of them.
  const kept = new Array(intervals.length).fill(1);
  let most = 0;
  for (let i = 0; i < intervals.length; i++) {
    for (let j = 0; j < i; j++) {
      if (intervals[j][1] <= intervals[i][0]) kept[i] = Math.max(kept[i], kept[j] + 1);
    }
    most = Math.max(most, kept[i]);
  }
  return intervals.length - most;
}
