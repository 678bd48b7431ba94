import type { Programs } from '../../kit/index.ts';

const solution = 'binary-insertion';

export default {
  solutions: [{ id: solution, title: 'Insertion by binary search' }],
  mistakes: [
    {
      id: 'prints-the-places',
      verdict: 'wrong-answer',
      hint: 'You print the places in the order of their values. The answer is the inverse of that: the place that comes k-th holds the value k.',
      program: { solution, find: "values.join(' ')", replace: "sorted.join(' ')" },
    },
    {
      id: 'scans-for-the-slot',
      verdict: 'wrong-answer',
      hint: 'You compare each item with too many others. There are only ten questions an item, so each must halve what is left.',
      program: { solution, find: 'Math.floor((low + high) / 2)', replace: 'low' },
    },
    {
      id: 'reads-replies-backwards',
      verdict: 'wrong-answer',
      hint: 'Your order is upside down. `YES` to `? i j` means that the value at i is the smaller.',
      program: { solution, find: "=== 'YES'", replace: "=== 'NO'" },
    },
    {
      id: 'inserts-in-small-blocks',
      verdict: 'wrong-answer',
      hint: 'Sorting small blocks by insertion saves time, but costs questions: eight items can take 28, where merging takes 17. Merge all the way down.',
      program: `const reader = require('readline').createInterface({ input: process.stdin });
const lines = reader[Symbol.asyncIterator]();

async function isLess(i, j) {
  console.log('?', i, j);
  return (await lines.next()).value === 'YES';
}

async function sort(places) {
  const sorted = [];
  if (places.length <= 8) {
    for (const place of places) {
      let at = sorted.length;
      while (at > 0 && (await isLess(place, sorted[at - 1]))) at--;
      sorted.splice(at, 0, place);
    }
    return sorted;
  }
  const left = await sort(places.slice(0, places.length >> 1));
  const right = await sort(places.slice(places.length >> 1));
  while (left.length > 0 && right.length > 0)
    sorted.push(((await isLess(left[0], right[0])) ? left : right).shift());
  return [...sorted, ...left, ...right];
}

lines.next().then(async ({ value }) => {
  const sorted = await sort(Array.from({ length: Number(value) }, (_, at) => at + 1));
  const values = [];
  sorted.forEach((place, rank) => (values[place - 1] = rank + 1));
  console.log('!', values.join(' '));
  reader.close();
});
`,
    },
    {
      id: 'library-sort',
      language: 'cpp',
      verdict: 'wrong-answer',
      hint: '`std::sort` saves time, and not comparisons: it makes over 10,000 on 1,000 items. Merge sort or binary insertion needs at most 8,977.',
      program: {
        solution,
        find: 'sorted.insert(lower_bound(sorted.begin(), sorted.end(), place, isLess), place);',
        replace: 'sorted.push_back(place);\n    sort(sorted.begin(), sorted.end(), isLess);',
      },
    },
  ],
  equivalent: {
    '27:51 1 → 0': 'The list starts with a hole, which prints as one more space.',
    '27:51 - → +': 'The list starts with two holes, which print as more spaces.',
  },
} satisfies Programs;
