/** Scripts that make a built-in behave as on V8. Each is loaded only for code that may meet its fault. */
export const SHIMS = {
  sort: () => import('../guest/shims/sort.ts?guest'),
  iteratorHelpers: () => import('../guest/shims/iterator-helpers.ts?guest'),
  bigInt: () => import('../guest/shims/bigint.ts?guest'),
  localeCompare: () => import('../guest/shims/locale-compare.ts?guest'),
  localeString: () => import('../guest/shims/locale-string.ts?guest'),
  intl: () => import('../guest/shims/intl.ts?guest'),
  logarithms: () => import('../guest/shims/logarithms.ts?guest'),
  rangeError: () => import('../guest/shims/range-error.ts?guest'),
};

export type ShimName = keyof typeof SHIMS;
