const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const jobs = Array.from({ length: next() }, () => ({ first: next(), last: next(), pay: next() }));
jobs.sort((a, b) => a.last - b.last);

// How many jobs end before this day.
function endedBefore(day) {
  let low = 0;
  let high = jobs.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (jobs[middle].last < day) low = middle + 1;
    else high = middle;
  }
  return low;
}

// best[k] is the most that the first k jobs can earn.
const best = [0];
for (const { first, pay } of jobs) {
  best.push(Math.max(best.at(-1), best[endedBefore(first)] + pay));
}
console.log(best.at(-1));
