function alienOrder(words) {
  const letters = [...new Set(words.join(''))];
  const later = new Map(letters.map((letter) => [letter, []]));
  const waiting = new Map(letters.map((letter) => [letter, 0]));

  for (let i = 1; i < words.length; i++) {
    const [first, second] = [words[i - 1], words[i]];
    if (second.startsWith(first)) continue;
    if (first.startsWith(second)) return '';
    // Only the first difference says anything.
    let at = 0;
    while (first[at] === second[at]) at++;
    later.get(first[at]).push(second[at]);
    waiting.set(second[at], waiting.get(second[at]) + 1);
  }

  const order = letters.filter((letter) => waiting.get(letter) === 0);
  for (const letter of order) {
    for (const next of later.get(letter)) {
      waiting.set(next, waiting.get(next) - 1);
      if (waiting.get(next) === 0) order.push(next);
    }
  }
  // Any letter that is left out waits on a cycle.
  return order.length === letters.length ? order.join('') : '';
}
