export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** JSON text. Cases travel and rest in this form, because cloning nested arrays is slow. */
export type JsonText = string;

/** Stands in for a returned value that JSON would misreport, such as `undefined` or a cycle. */
export type NotJson = { notJson: string };

export const isNotJson = (value: Json): value is NotJson =>
  typeof (value as Partial<NotJson> | null)?.notJson === 'string';

/** A value as a person should read it. */
export function showValue(text: JsonText): string {
  if (!text.startsWith('{')) return text;
  const value: Json = JSON.parse(text);
  return isNotJson(value) ? value.notJson : text;
}

/** "number", "string", "boolean", "array", "null", "object", or "other" for a {@link NotJson}. */
export function typeOfValue(text: JsonText): string {
  const byStart: Record<string, string> = {
    '"': 'string',
    '[': 'array',
    t: 'boolean',
    f: 'boolean',
    n: 'null',
  };
  if (text.startsWith('{')) return text === showValue(text) ? 'object' : 'other';
  return byStart[text[0]] ?? 'number';
}
