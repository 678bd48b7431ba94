function kSimilarity(s1, s2) {
  const known = new Map();

  // Each pair is a wrong place: the letter that it has, and then the letter that it wants.
  function fewest(pairs) {
    const wrong = pairs.filter(([has, wants]) => has !== wants).sort();
    if (wrong.length === 0) return 0;
    const key = wrong.join('');
    if (known.has(key)) return known.get(key);

    const [[has, wants], ...rest] = wrong;
    let best = Infinity;
    for (const pair of new Set(rest)) {
      if (pair[0] !== wants) continue;
      // The swap puts the first place right, and hands its old letter to the other place.
      best = Math.min(best, 1 + fewest(rest.with(rest.indexOf(pair), has + pair[1])));
    }
    known.set(key, best);
    return best;
  }

  return fewest(Array.from(s1, (letter, i) => letter + s2[i]));
}
