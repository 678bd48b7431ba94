const reader = require('readline').createInterface({ input: process.stdin });
const lines = reader[Symbol.asyncIterator]();
const readLine = async () => (await lines.next()).value;

async function isLess(i, j) {
  console.log(`? ${i} ${j}`);
  return (await readLine()) === 'YES';
}

async function main() {
  const n = Number(await readLine());

  // The places so far, in the order of their values.
  const sorted = [];
  for (let place = 1; place <= n; place++) {
    let low = 0;
    let high = sorted.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (await isLess(sorted[middle], place)) low = middle + 1;
      else high = middle;
    }
    sorted.splice(low, 0, place);
  }

  const values = [];
  sorted.forEach((place, rank) => (values[place - 1] = rank + 1));
  console.log(`! ${values.join(' ')}`);
  reader.close();
}

main();
