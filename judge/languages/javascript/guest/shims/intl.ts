import type { GuestLibrary } from '../libraries/library.ts';

/** Each works with `new` and without it, and leans on the shim of the method that it calls. */
function Collator(locale?: string, options?: Intl.CollatorOptions) {
  return { compare: (a: unknown, b: unknown) => `${a}`.localeCompare(`${b}`, locale, options) };
}

function NumberFormat(locale?: string, options?: Intl.NumberFormatOptions) {
  return {
    format: (value: unknown) =>
      typeof value === 'bigint'
        ? value.toLocaleString(locale, options as BigIntToLocaleStringOptions)
        : Number(value).toLocaleString(locale, options),
  };
}

export default { globals: { Intl: { Collator, NumberFormat } } } satisfies GuestLibrary;
