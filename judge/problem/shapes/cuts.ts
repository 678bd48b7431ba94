/** Runs of indices to drop from `length` items so that at least `keep` stay: large ones first. */
export function* cuts(length: number, keep: number): Generator<[start: number, count: number]> {
  for (let count = length - keep; count > 0; count = count === 1 ? 0 : Math.ceil(count / 2)) {
    for (let start = 0; start < length; start += count) {
      yield [Math.min(start, length - count), count];
    }
  }
}

/** Takes one from each in turn, so that a long sequence does not keep the others waiting. */
export function* interleave<T>(sequences: Iterable<T>[]): Generator<T> {
  const iterators = new Set(sequences.map((sequence) => sequence[Symbol.iterator]()));
  while (iterators.size > 0) {
    for (const iterator of iterators) {
      const next = iterator.next();
      if (next.done) iterators.delete(iterator);
      else yield next.value;
    }
  }
}
