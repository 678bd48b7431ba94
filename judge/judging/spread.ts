/** In an order that any first part of is a fair sample. */
export const spread = <T>(items: T[]): T[] =>
  items
    .map((item, index) => ({ item, place: (index * 0.618034) % 1 }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
