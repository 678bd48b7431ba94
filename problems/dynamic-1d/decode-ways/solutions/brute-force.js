function numDecodings(s) {
  function waysFrom(i) {
    if (i === s.length) return 1;
    if (s[i] === '0') return 0;
    const isPair = i + 1 < s.length && Number(s.slice(i, i + 2)) <= 26;
    return waysFrom(i + 1) + (isPair ? waysFrom(i + 2) : 0);
  }
  return waysFrom(0);
}
