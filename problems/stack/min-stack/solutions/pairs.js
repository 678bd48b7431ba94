class MinStack {
  constructor() {
    this.items = [];
  }

  push(val) {
    const least = this.items.length === 0 ? val : Math.min(val, this.getMin());
    this.items.push({ val, least });
  }

  pop() {
    this.items.pop();
  }

  top() {
    return this.items.at(-1).val;
  }

  getMin() {
    return this.items.at(-1).least;
  }
}
