function openLock(deadends, target) {
  // A dead end is a code that must never be entered, just like one that was seen before.
  const seen = new Set(deadends);
  if (seen.has('0000')) return -1;
  seen.add('0000');

  let level = ['0000'];
  for (let turns = 0; level.length > 0; turns++) {
    const nextLevel = [];
    for (const code of level) {
      if (code === target) return turns;
      for (let wheel = 0; wheel < 4; wheel++) {
        for (const step of [1, 9]) {
          const digit = (Number(code[wheel]) + step) % 10;
          const next = code.slice(0, wheel) + digit + code.slice(wheel + 1);
          if (seen.has(next)) continue;
          seen.add(next);
          nextLevel.push(next);
        }
      }
    }
    level = nextLevel;
  }
  return -1;
}
