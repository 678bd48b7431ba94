const n = Number(require('fs').readFileSync(0, 'utf8'));
// The largest total, 5e11, is exact in a number.
const total = (n * (n + 1)) / 2;

if (total % 2 === 1) {
  console.log('NO');
} else {
  const first = [];
  const second = [];
  let room = total / 2;
  for (let weight = n; weight >= 1; weight--) {
    if (weight <= room) {
      first.push(weight);
      room -= weight;
    } else {
      second.push(weight);
    }
  }
  console.log('YES');
  for (const pan of [first, second]) {
    console.log(pan.length);
    console.log(pan.join(' '));
  }
}
