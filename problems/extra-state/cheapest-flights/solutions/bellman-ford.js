function findCheapestPrice(n, flights, src, dst, k) {
  let cheapest = new Array(n).fill(Infinity);
  cheapest[src] = 0;

  for (let round = 0; round <= k; round++) {
    // Reading old prices and writing new ones lets each round add one flight at most.
    const next = [...cheapest];
    for (const [from, to, price] of flights) {
      next[to] = Math.min(next[to], cheapest[from] + price);
    }
    cheapest = next;
  }
  return cheapest[dst] === Infinity ? -1 : cheapest[dst];
}
