export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** JSON text. Cases travel and rest in this form, because cloning nested arrays is slow. */
export type JsonText = string;

/** Stands in for a returned value that JSON would misreport, such as `undefined` or a cycle. */
export type NotJson = { notJson: string };

const NOT_JSON = /\{"notJson":("(?:[^"\\]|\\.)*")\}/g;

/** A value as a person should read it. */
export const showValue = (text: JsonText): string =>
  text.replace(NOT_JSON, (_, shown: string) => JSON.parse(shown));

/** "number", "string", "boolean", "array", "null", "object", or "other" for a {@link NotJson}. */
export function typeOfValue(text: JsonText): string {
  const byStart: Record<string, string> = {
    '"': 'string',
    '[': 'array',
    t: 'boolean',
    f: 'boolean',
    n: 'null',
  };
  if (text.startsWith('{')) return text.startsWith('{"notJson":') ? 'other' : 'object';
  return byStart[text[0]] ?? 'number';
}
