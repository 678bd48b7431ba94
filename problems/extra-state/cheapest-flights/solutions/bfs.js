function findCheapestPrice(n, flights, src, dst, k) {
  const leaving = Array.from({ length: n }, () => []);
  for (const [from, to, price] of flights) leaving[from].push([to, price]);

  const cheapest = new Array(n).fill(Infinity);
  cheapest[src] = 0;
  // The cities that the latest flight made cheaper, each with what was paid to get there.
  let level = new Map([[src, 0]]);

  for (let stops = 0; stops <= k; stops++) {
    const nextLevel = new Map();
    for (const [city, paid] of level) {
      for (const [to, price] of leaving[city]) {
        // An arrival that is no sooner and no cheaper than another cannot help.
        if (paid + price >= cheapest[to]) continue;
        cheapest[to] = paid + price;
        nextLevel.set(to, paid + price);
      }
    }
    level = nextLevel;
  }
  return cheapest[dst] === Infinity ? -1 : cheapest[dst];
}
