function numBusesToDestination(routes, source, target) {
  const busesAt = new Map();
  routes.forEach((route, bus) => {
    for (const stop of route) {
      if (!busesAt.has(stop)) busesAt.set(stop, []);
      busesAt.get(stop).push(bus);
    }
  });

  const reached = new Set([source]);
  const boarded = new Set();
  const queue = [[source, 0]];

  for (const [stop, rides] of queue) {
    if (stop === target) return rides;
    for (const bus of busesAt.get(stop) ?? []) {
      // The first ride on a bus reaches all its stops, so a second would add nothing.
      if (boarded.has(bus)) continue;
      boarded.add(bus);
      for (const next of routes[bus]) {
        if (reached.has(next)) continue;
        reached.add(next);
        queue.push([next, rides + 1]);
      }
    }
  }
  return -1;
}
