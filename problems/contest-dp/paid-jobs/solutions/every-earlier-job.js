const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const jobs = Array.from({ length: next() }, () => ({ first: next(), last: next(), pay: next() }));
jobs.sort((a, b) => a.last - b.last);

// earned[i] is the most that a schedule can earn if it ends with job i.
const earned = [];
for (const { first, pay } of jobs) {
  let before = 0;
  for (let j = 0; j < earned.length; j++) {
    if (jobs[j].last < first) before = Math.max(before, earned[j]);
  }
  earned.push(before + pay);
}
console.log(earned.reduce((a, b) => Math.max(a, b)));
