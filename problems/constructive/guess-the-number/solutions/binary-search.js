const reader = require('readline').createInterface({ input: process.stdin });
const lines = reader[Symbol.asyncIterator]();

async function isGreaterThan(y) {
  console.log(`? ${y}`);
  return (await lines.next()).value === 'YES';
}

async function main() {
  // The number is always from low to high.
  let low = 1;
  let high = 1e9;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (await isGreaterThan(middle)) low = middle + 1;
    else high = middle;
  }
  console.log(`! ${low}`);
  reader.close();
}

main();
