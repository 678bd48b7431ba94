function minWindow(s, t) {
  const wanted = new Map();
  for (const letter of t) wanted.set(letter, (wanted.get(letter) ?? 0) + 1);
  let best = '';
  for (let start = 0; start < s.length; start++) {
    const need = new Map(wanted);
    let missing = t.length;
    let end = start;
    for (; end < s.length && missing > 0; end++) {
      if (!need.get(s[end])) continue;
      need.set(s[end], need.get(s[end]) - 1);
      missing--;
    }
    if (missing === 0 && (!best || end - start < best.length)) best = s.slice(start, end);
  }
  return best;
}
