const [a, b] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(BigInt);

// The previous digit, while there have been only leading zeros.
const NONE = -1;

function countUpTo(bound) {
  if (bound < 0n) return 0n;
  const digits = Array.from(String(bound), Number);
  const known = digits.map(() => new Map());

  // The ways to fill the places from this one on. A tight number equals the bound so far.
  function ways(place, previous, isTight) {
    if (place === digits.length) return 1n;
    if (!isTight && known[place].has(previous)) return known[place].get(previous);
    const most = isTight ? digits[place] : 9;
    let count = 0n;
    for (let digit = 0; digit <= most; digit++) {
      if (digit === previous) continue;
      const isPadding = previous === NONE && digit === 0;
      count += ways(place + 1, isPadding ? NONE : digit, isTight && digit === most);
    }
    if (!isTight) known[place].set(previous, count);
    return count;
  }

  return ways(0, NONE, true);
}

console.log(String(countUpTo(b) - countUpTo(a - 1n)));
