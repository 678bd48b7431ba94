function openLock(deadends, target) {
  const closed = new Set(deadends);
  if (closed.has('0000') || closed.has(target)) return -1;
  if (target === '0000') return 0;

  let near = new Set(['0000']);
  let far = new Set([target]);
  closed.add('0000').add(target);

  for (let turns = 1; near.size > 0; turns++) {
    const grown = new Set();
    for (const code of near) {
      for (let wheel = 0; wheel < 4; wheel++) {
        for (const step of [1, 9]) {
          const digit = (Number(code[wheel]) + step) % 10;
          const next = code.slice(0, wheel) + digit + code.slice(wheel + 1);
          if (far.has(next)) return turns;
          if (closed.has(next)) continue;
          closed.add(next);
          grown.add(next);
        }
      }
    }
    // Always grow the smaller frontier.
    [near, far] = grown.size <= far.size ? [grown, far] : [far, grown];
  }
  return -1;
}
