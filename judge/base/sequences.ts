export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** 0, 1, … count - 1. */
export const indices = (count: number): number[] => times(count, (index) => index);

export const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

export const largest = (numbers: number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);

export const chunks = <T>(items: T[], size: number): T[][] =>
  times(Math.ceil(items.length / size), (i) => items.slice(i * size, (i + 1) * size));

export function permutations<T>(items: T[]): T[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((first, i) =>
    permutations(items.toSpliced(i, 1)).map((rest) => [first, ...rest]),
  );
}
