/** Drops a byte order mark and unifies line endings, so that how a file was saved changes nothing. */
export const cleanText = (text: string): string =>
  text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

export const exceedsBytes = (text: string, limit: number): boolean =>
  text.length > limit || new TextEncoder().encode(text).length > limit;

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

/** Making a formatter is slow, so each is made once, and only if it is used. */
function formatter(options: Intl.NumberFormatOptions): (value: number) => string {
  let made: Intl.NumberFormat | undefined;
  return (value) => (made ??= new Intl.NumberFormat('en', options)).format(value);
}

export const numeral = formatter({});

export const upToOneDecimal = formatter({ maximumFractionDigits: 1 });

/** `noun` is such as "case", or "bus/buses". */
export function counted(count: number, noun: string): string {
  const [one, many = `${one}s`] = noun.split('/');
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** Such as "a, b and c". */
export const listed = (items: Iterable<string>): string =>
  new Intl.ListFormat('en-GB').format(items);

export const showGas = formatter({ notation: 'compact', maximumSignificantDigits: 3 });

export function showBytes(bytes: number): string {
  const [unit, size] = bytes >= 2 ** 20 ? ['MB', 2 ** 20] : ['KB', 2 ** 10];
  return `${upToOneDecimal(bytes / size)} ${unit}`;
}

export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
