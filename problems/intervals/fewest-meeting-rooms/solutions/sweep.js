function minMeetingRooms(intervals) {
  const starts = intervals.map(([start]) => start).sort((a, b) => a - b);
  const ends = intervals.map(([, end]) => end).sort((a, b) => a - b);
  let started = 0;
  let ended = 0;
  let most = 0;
  for (const start of starts) {
    started++;
    // A meeting that ends at this very time has left its room.
    while (ends[ended] <= start) ended++;
    most = Math.max(most, started - ended);
  }
  return most;
}
