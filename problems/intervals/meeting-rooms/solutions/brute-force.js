function canAttendMeetings(intervals) {
  for (let i = 0; i < intervals.length; i++) {
    for (let j = i + 1; j < intervals.length; j++) {
      const laterStart = Math.max(intervals[i][0], intervals[j][0]);
      const earlierEnd = Math.min(intervals[i][1], intervals[j][1]);
      if (laterStart < earlierEnd) return false;
    }
  }
  return true;
}
