function minWindow(s, t) {
  // Below 0, the window has copies to spare.
  const need = new Map();
  for (const letter of t) need.set(letter, (need.get(letter) ?? 0) + 1);
  let missing = t.length;
  let best = null;
  let left = 0;
  for (let right = 0; right < s.length; right++) {
    const needed = need.get(s[right]) ?? 0;
    if (needed > 0) missing--;
    need.set(s[right], needed - 1);
    while (missing === 0) {
      if (!best || right - left < best.right - best.left) best = { left, right };
      need.set(s[left], need.get(s[left]) + 1);
      if (need.get(s[left]) > 0) missing++;
      left++;
    }
  }
  return best ? s.slice(best.left, best.right + 1) : '';
}
