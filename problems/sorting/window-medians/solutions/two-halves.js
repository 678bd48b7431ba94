const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const k = next();
const x = Array.from({ length: n }, next);

// A heap of positions. One that has left the window stays until it comes to the top.
class Half {
  items = [];
  size = 0; // How many of the items are in the window.

  constructor(isAbove) {
    this.isAbove = isAbove;
  }

  push(item) {
    const { items, isAbove } = this;
    let place = items.length;
    while (place > 0 && isAbove(item, items[(place - 1) >> 1])) {
      items[place] = items[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    items[place] = item;
  }

  pop() {
    const { items, isAbove } = this;
    const item = items.pop();
    if (items.length === 0) return;
    let place = 0;
    for (let child = 1; child < items.length; child = 2 * place + 1) {
      if (child + 1 < items.length && isAbove(items[child + 1], items[child])) child++;
      if (!isAbove(items[child], item)) break;
      items[place] = items[child];
      place = child;
    }
    items[place] = item;
  }

  top(first) {
    while (this.items[0] < first) this.pop();
    return this.items[0];
  }
}

const lower = new Half((a, b) => x[a] > x[b]);
const upper = new Half((a, b) => x[a] < x[b]);
const halfOf = [];

function put(position, half) {
  half.push(position);
  half.size++;
  halfOf[position] = half;
}

function move(from, to, first) {
  put(from.top(first), to);
  from.pop();
  from.size--;
}

const medians = [];
for (let last = 0; last < n; last++) {
  const first = last - k + 1;
  if (first > 0) halfOf[first - 1].size--;
  put(last, upper.size > 0 && x[last] > x[upper.top(first)] ? upper : lower);
  // The lower half has as many as the upper, or one more. Its greatest is then the median.
  if (lower.size > upper.size + 1) move(lower, upper, first);
  if (lower.size < upper.size) move(upper, lower, first);
  if (first >= 0) medians.push(x[lower.top(first)]);
}
console.log(medians.join(' '));
