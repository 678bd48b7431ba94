function networkDelayTime(times, n, k) {
  const flights = Array.from({ length: n + 1 }, () => []);
  for (const [from, to, minutes] of times) flights[from].push([to, minutes]);

  const heard = new Set();
  const arrivals = new MinPriorityQueue((arrival) => arrival.time);
  arrivals.enqueue({ village: k, time: 0 });
  while (!arrivals.isEmpty()) {
    const { village, time } = arrivals.dequeue();
    // Only the first pigeon to land brings news.
    if (heard.has(village)) continue;
    heard.add(village);
    if (heard.size === n) return time;
    for (const [to, minutes] of flights[village]) {
      arrivals.enqueue({ village: to, time: time + minutes });
    }
  }
  return -1;
}
