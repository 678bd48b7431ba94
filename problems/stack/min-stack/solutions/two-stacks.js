class MinStack {
  constructor() {
    this.items = [];
    // The items that were the least, or equal to it, when they were pushed.
    this.minimums = [];
  }

  push(val) {
    this.items.push(val);
    if (this.minimums.length === 0 || val <= this.getMin()) this.minimums.push(val);
  }

  pop() {
    if (this.items.pop() === this.getMin()) this.minimums.pop();
  }

  top() {
    return this.items.at(-1);
  }

  getMin() {
    return this.minimums.at(-1);
  }
}
