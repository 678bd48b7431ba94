class MedianFinder {
  constructor() {
    // The lower half is negated, so that its greatest is on top. It holds the odd one out.
    this.lower = [];
    this.upper = [];
  }

  addNum(num) {
    // Passing through the lower half sends its greatest up, whichever that now is.
    heapPush(this.lower, -num);
    heapPush(this.upper, -heapPop(this.lower));
    if (this.upper.length > this.lower.length) heapPush(this.lower, -heapPop(this.upper));
  }

  findMedian() {
    if (this.lower.length > this.upper.length) return -this.lower[0];
    return (this.upper[0] - this.lower[0]) / 2;
  }
}

// A heap with its least on top. The children of index i are at 2i + 1 and 2i + 2.
function heapPush(heap, item) {
  let i = heap.length;
  while (i > 0) {
    const parent = (i - 1) >> 1;
    if (heap[parent] <= item) break;
    heap[i] = heap[parent];
    i = parent;
  }
  heap[i] = item;
}

function heapPop(heap) {
  const top = heap[0];
  // The last item fills the gap at the top, and sinks to its place.
  const item = heap.pop();
  if (heap.length === 0) return top;
  let i = 0;
  for (let child = 1; child < heap.length; child = 2 * i + 1) {
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
    if (item <= heap[child]) break;
    heap[i] = heap[child];
    i = child;
  }
  heap[i] = item;
  return top;
}
