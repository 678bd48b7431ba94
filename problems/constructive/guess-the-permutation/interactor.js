const [n, ...a] = input.trim().split(/\s+/).map(Number);
let asked = 0;
say(n);

function answer(line) {
  const [kind, ...words] = line.split(/\s+/);
  if ((kind !== '?' && kind !== '!') || !words.every((word) => /^[+-]?\d+$/.test(word)))
    reject('A line must be a question "? i j", or the answer: "!" and then n whole numbers.');
  const values = words.map(Number);
  return kind === '?' ? compare(values) : judge(values);
}

function compare(places) {
  if (places.length !== 2) reject('A question must name two places: "? i j".');
  if (places.some((place) => place < 1 || place > n))
    reject(`In a question, i and j must be from 1 to ${n}.`);
  if (++asked > 10_000) reject('This is question 10,001, and only 10,000 are allowed.');
  return a[places[0] - 1] < a[places[1] - 1] ? 'YES' : 'NO';
}

function judge(values) {
  if (values.length !== n)
    reject(`The answer needs n = ${n} values on the line of its "!", but has ${values.length}.`);
  const at = a.findIndex((value, i) => value !== values[i]);
  if (at >= 0) reject(`You gave ${values[at]} for a[${at + 1}], which is ${a[at]}.`);
  accept();
}
