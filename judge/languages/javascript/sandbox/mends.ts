/** Scripts that make a built-in behave as on V8. Each is loaded only for code that may meet its fault. */
export const MENDS = {
  sort: () => import('../guest/mends/sort.ts?guest'),
  iteratorHelpers: () => import('../guest/mends/iterator-helpers.ts?guest'),
  bigInt: () => import('../guest/mends/bigint.ts?guest'),
  localeCompare: () => import('../guest/mends/locale-compare.ts?guest'),
  localeString: () => import('../guest/mends/locale-string.ts?guest'),
  intl: () => import('../guest/mends/intl.ts?guest'),
  logarithms: () => import('../guest/mends/logarithms.ts?guest'),
  rangeError: () => import('../guest/mends/range-error.ts?guest'),
};

export type MendName = keyof typeof MENDS;
