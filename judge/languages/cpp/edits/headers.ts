/** What an edit needs in order to use a part of the standard library. */
import type { Splice } from '../../edit.ts';
import { insertion } from '../../syntax/layout.ts';

/** A source with no `#include` is given the whole library. */
export function including(source: string, header: string): Splice[] {
  const at = source.search(/^#\s*include/m);
  const isThere = source.includes('<bits/stdc++.h>') || source.includes(`<${header}>`);
  return at < 0 || isThere ? [] : [insertion(at, `#include <${header}>\n`)];
}

/** A type as this source would write it. */
export function spelled(source: string, type: string): string {
  const isQualified = source.includes('std::') && !/using\s+namespace\s+std/.test(source);
  const spaced = type.replace(/,(?! )/g, ', ');
  return isQualified
    ? spaced.replace(/\b(string|vector|array|pair|tuple|set|map)\b/g, 'std::$&')
    : spaced;
}
