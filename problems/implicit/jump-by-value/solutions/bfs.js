function minJumps(arr) {
  const roomsWith = new Map();
  arr.forEach((code, room) => {
    if (!roomsWith.has(code)) roomsWith.set(code, []);
    roomsWith.get(code).push(room);
  });

  const moves = new Map([[0, 0]]);
  const queue = [0];
  for (const room of queue) {
    if (room === arr.length - 1) return moves.get(room);

    const portals = roomsWith.get(arr[room]) ?? [];
    // All these rooms are about to be queued, so the list need never be read again.
    roomsWith.delete(arr[room]);

    for (const next of [room - 1, room + 1, ...portals]) {
      if (next < 0 || moves.has(next)) continue;
      moves.set(next, moves.get(room) + 1);
      queue.push(next);
    }
  }
}
