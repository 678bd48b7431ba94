class MedianFinder {
  constructor() {
    this.sorted = [];
  }

  addNum(num) {
    let low = 0;
    let high = this.sorted.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sorted[middle] > num) high = middle;
      else low = middle + 1;
    }
    this.sorted.splice(low, 0, num);
  }

  findMedian() {
    const count = this.sorted.length;
    return (this.sorted[(count - 1) >> 1] + this.sorted[count >> 1]) / 2;
  }
}
