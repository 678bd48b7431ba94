/** What the readers of other judges' starters share. */
import type { Language } from './language.ts';

/** Types are as a signature writes them, but for `number`, which may be whole or not. */
export interface Declaration {
  name: string;
  params: { name: string; type?: string }[];
  returns?: string;
  isConstructor?: boolean;
}

/** Gives nothing for a starter in another language. */
export type SignatureReader = (
  starter: string,
) => { language: Language; functions: Declaration[] } | undefined;

const NAMES: Record<string, string> = {
  bool: 'boolean',
  str: 'string',
  String: 'string',
  character: 'char',
  None: 'void',
  double: 'float',
  integer: 'int',
  longlong: 'long',
  _Node: 'Node',
};

export function typeOf(written: string | undefined): string | undefined {
  const bare = written?.replace(/\s|['"]|\|\s*(null|None|undefined)|typing\./g, '');
  if (!bare || /^(any|Any|object)$/.test(bare)) return undefined;
  const [, holder, inner] = /^(Optional|[Ll]ist|Sequence|Array)[[<](.*)[\]>]$/.exec(bare) ?? [];
  const item = holder ? inner : /^\(?(.*?)\)?\[\]$/.exec(bare)?.[1];
  if (item === undefined) return Object.hasOwn(NAMES, bare) ? NAMES[bare] : bare;
  const type = typeOf(item);
  return type && holder !== 'Optional' ? `${type}[]` : type;
}

/** `tagged` finds a type in the comment of the function. */
export const paramsOf = (list: string, tagged: (name: string, at: number) => string | undefined) =>
  (list.match(/(?:[[<][^\]>]*[\]>]|[^,])+/g) ?? [])
    .map((param) =>
      param
        .split('=')[0]
        .split(':')
        .map((part) => part.trim()),
    )
    .filter(([name]) => /^\w+$/.test(name) && name !== 'self')
    .map(([name, type], at) => ({ name, type: typeOf(type ?? tagged(name, at)) }));

/** Those that are nested in another, or that belong to a class of nodes, are no part of the problem. */
export function outermost(found: (Declaration & { indent: number })[]): Declaration[] {
  const least = Math.min(...found.map(({ indent }) => indent));
  return found.filter(({ indent }) => indent === least).map(({ indent, ...declared }) => declared);
}
