function encode(strs) {
  return strs.map((word) => `${word.length}#${word}`).join('');
}

function decode(s) {
  const strs = [];
  let at = 0;
  while (at < s.length) {
    // A length starts here, so the next # is its end, and not a part of some string.
    const mark = s.indexOf('#', at);
    const length = Number(s.slice(at, mark));
    at = mark + 1 + length;
    strs.push(s.slice(mark + 1, at));
  }
  return strs;
}
