const [a, b] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(BigInt);

function canBeTyped(digits) {
  for (let i = 1; i < digits.length; i++) {
    if (digits[i] === digits[i - 1]) return false;
  }
  return true;
}

let count = 0;
for (let value = a; value <= b; value++) {
  if (canBeTyped(String(value))) count++;
}
console.log(count);
