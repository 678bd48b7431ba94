const secret = Number(input);
let asked = 0;

function answer(line) {
  const [, kind, digits] = /^([?!])\s+([+-]?\d+)$/.exec(line) ?? [];
  if (!kind) reject('A line must be a question "? y" or the answer "! x", with one whole number.');
  const value = Number(digits);
  if (kind === '!')
    return value === secret ? accept() : reject(`You answered ${digits}, but x is ${secret}.`);
  if (value < 1 || value > 1e9) reject('In a question, y must be from 1 to 1,000,000,000.');
  if (++asked > 30) reject('This is question 31, and only 30 are allowed.');
  return value < secret ? 'YES' : 'NO';
}
