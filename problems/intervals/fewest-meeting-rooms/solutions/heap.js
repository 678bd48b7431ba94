function minMeetingRooms(intervals) {
  intervals.sort((a, b) => a[0] - b[0]);
  // For each room, the time at which it comes free.
  const rooms = new MinPriorityQueue((end) => end);
  for (const [start, end] of intervals) {
    if (!rooms.isEmpty() && rooms.front() <= start) rooms.dequeue();
    rooms.enqueue(end);
  }
  return rooms.size();
}
