const n = Number(require('fs').readFileSync(0, 'utf8'));

if (n === 2 || n === 3) {
  console.log('NO SOLUTION');
} else {
  // Where the two groups meet, 1 follows an even number that is at least 4.
  const order = [];
  for (let even = 2; even <= n; even += 2) order.push(even);
  for (let odd = 1; odd <= n; odd += 2) order.push(odd);
  console.log(order.join(' '));
}
