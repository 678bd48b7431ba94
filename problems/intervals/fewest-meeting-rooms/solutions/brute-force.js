function minMeetingRooms(intervals) {
  let most = 0;
  for (const [time] of intervals) {
    let underWay = 0;
    for (const [start, end] of intervals) {
      if (start <= time && time < end) underWay++;
    }
    most = Math.max(most, underWay);
  }
  return most;
}
