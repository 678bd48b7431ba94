/** Reads an input's format where it is told in sentences, as on Codeforces, CSES, USACO and Kattis. */
import { enumerationOf, rewritten } from '../spelling.ts';
import type { Draft } from './guess.ts';
import { taggedRowsIn } from './tagged.ts';
import { comparisonsIn, type Sections, sentencesOf } from './text.ts';
import { lengthIn, lettersIn, longestIn, quotedIn, TERM } from './words.ts';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const COUNT = String.raw`(?<![\w*^+-] ?[*^+-] ?|[\w'])\(?(${TERM}|${NUMBERS.slice(1).join('|')})\)?`;
const KIND = String.raw`(?:(?:space|whitespace|single-space)[- ]separated|separated|positive|non-?negative|distinct|different|pairwise|unique|integer|natural),? `;

const ROWS = new RegExp(
  String.raw`${COUNT} (?:(?:following|subsequent|more|further|next) )?(?:lines|rows)\b`,
);
const LIST = new RegExp(String.raw`${COUNT} (?:${KIND})*(?:integers|numbers|values|elements)\b`);
const STATED = new RegExp(
  String.raw`\b(an?|single|${NUMBERS.join('|')}|\d) (?:${KIND}|single )*(?:integer|number|string|value)s?\b(?! of)`,
  'g',
);
const ENUMERATION = new RegExp(enumerationOf(' ?,? ?'));

const OF_A_LINE =
  /\blines?\b|\b(?:case|test|query|input|description)s? (?:consists|contains|has|is (?:described|given)|starts|begins)|\bfollow|\bthere are (?:\S+ ){1,3}integers|^one integer/i;
const NEXT_LINE =
  /,? (?:and|while) (?=the (?:second|third|next|last) (?:line|one))|[,;] (?=the (?:second|third|next) line|followed by)/;
const TAIL =
  / ?[—–]| -+ (?=[a-z]{2})|, which\b|,? (?:where|denoting|representing|describing|meaning|indicating|such that)\b/;
const TESTS =
  /\b(?:number|amount) of (?:\w+ ){0,2}(?:test|case|quer|set|data|scenario|game)|\b(?:test ?cases|tests)\b/i;

const RANGE =
  /\b(?:in the range(?: of)?|between|from) \[?(-?\d[\d^,* ]*?) ?(?:\.{2,3}|and|to|, ) ?(-?\d[\d^,]*(?: \* 10\^\d+)?(?<!,)|[A-Za-z]\b)/;

const NAME =
  /(?<![\w'\\^-]|_\([\w,+-]*)([A-Za-z]{1,5}\d?)(_\w+|_\([^()]*\))?(?![\w']|-[a-z]{2}|\.[a-z]\.)/g;

const WORDINGS: Parameters<typeof rewritten>[1] = [
  // The row of a matrix is a list.
  [/_\(i, ?(\w+)\)(?=,? ?(?:\.\.\.|\w+_\(i,))|(?<=\.\.\.,? ?\w+)_\(i, ?(\w+)\)/g, '_$1$2'],
  [/\b(\d+) (m|b)illion\b/g, (_, count, size) => `${count} * 10^${size === 'm' ? 6 : 9}`],
  // USACO once numbered its lines.
  [/^Lines? [\w+]+ ?\.\. ?(?:[\w+]*\+)?([A-Z])(?:\+\d)?:/, 'The next $1 lines:'],
  [
    /\bpositive (?:integers?|numbers?)(?:,? \(?(?:each |both |all )?(?:of size )?|\b.*\b(?:are|is) )at most (?=\d)/,
    (said) => `${said.replace(/at most $/, '')}in the range 1...`,
  ],
];

const numberOf = (word: string): string =>
  NUMBERS.includes(word) ? String(NUMBERS.indexOf(word) + 1) : word.replace(/_\w/, '');

const bracketed = (term: string): string =>
  /[-+]/.test(term) ? `(${term.replace(/ ?([-+]) ?/, ' $1 ')})` : term;

/** `limited` has the longer names that some limit speaks of. A single letter is a name, unless it is an article or an index. */
function namesIn(text: string, limited: Set<string>): string[] {
  return [...text.matchAll(NAME)].flatMap(({ 0: whole, 1: name, 2: script = '', index }) => {
    const isArticle =
      /^[aA]$/.test(whole) && /^ (?!and\b|is\b|of\b|[b-z]\b)['a-z\d]/i.test(text.slice(index + 1));
    if (
      isArticle ||
      /^[ijI]$/.test(whole) ||
      (!script && !/^.\d?$/.test(name) && !limited.has(name))
    )
      return [];
    return /^_(?:[ijk]|\([ijk,]+\)|ij)$/.test(script) ? name : name + script.replace(/\W|_/g, '');
  });
}

export function proseDrafts(sections: Sections): Draft[] {
  const sentences = sentencesOf(sections.input).flatMap((sentence) =>
    rewritten(sentence, WORDINGS).split(NEXT_LINE),
  );
  const compared = [...sentences, ...sentencesOf(sections.story)]
    .flatMap((sentence) => comparisonsIn(sentence).found)
    .concat(sections.constraints.filter((line) => line.includes('<')));
  const limited = new Set(
    compared.flatMap((line) => line.match(/(?<=[<=,] ?\|?)[A-Za-z]+(?=\|? ?[<,])/g) ?? []),
  );
  const [lines, limits, explained]: string[][] = [[], [], []];
  const [taken, counts] = [new Set<string>(), new Set<string>()];
  const aliases: Record<string, string> = {};
  let tests: string | undefined;
  let rows: string | undefined;

  const newIn = (text: string) =>
    [...new Set(namesIn(text, limited))].filter((name) => !taken.has(name) && !aliases[name]);
  const unused = (names: string) =>
    [...names].find(
      (name) =>
        !taken.has(name) &&
        !compared
          .join()
          .match(/[A-Za-z]+/g)
          ?.includes(name),
    )!;
  const isCount = (term: string) => /^\d/.test(term) || taken.has(/\w+/.exec(term)![0]);

  /** The sentences that may say more of what this one brings in. */
  function about(at: number): string[] {
    const end = sentences.findIndex(
      (one, index) =>
        index > at && /\b(?:second|third|next|last|following) (?:\S+ )?lines?\b/.test(one),
    );
    return sentences.slice(at, end < 0 ? undefined : end);
  }

  function wordAt(at: number, text: string): string | undefined {
    const [, named] = /\b(?:string|word) (\w+)/.exec(text) ?? [];
    const own = named && newIn(`${named},`)[0];
    const name = own || unused('stwxyz');
    const near = [
      ...about(at),
      ...sentences.slice(at),
      ...sentencesOf(sections.story).filter(
        (one) => /string|character/.test(one) && /\bgiven\b/.test(one),
      ),
    ];
    const letters = near.map(lettersIn).find(Boolean) ?? quotedIn(about(at));
    const measured = sentences
      .slice(0, at)
      .findLast(
        (one) =>
          /\blengths? of (?:the |each )?(?:\w+ )?strings?\b/.test(one) &&
          !/\bcontains.*\bstring \w.*\blength/.test(one),
      );
    const length =
      about(at)
        .map((one) => lengthIn(comparisonsIn(one).rest))
        .find(Boolean) ??
      (measured && namesIn(measured, limited).find((one) => taken.has(one)));
    if (letters) limits.push(`${name} consists of ${letters}`);
    if (length && isCount(length)) limits.push(`|${name}| = ${length}`);
    else if (length) aliases[length] = `|${name}|`;
    const bounded = length ? undefined : about(at).find(longestIn);
    if (bounded) limits.push(`1 <= |${name}| <= ${longestIn(bounded)}`);
    return name;
  }

  /** Values that have no name in the statement get one, if it gives their range. */
  function withRange(at: number, names: string[]): string[] {
    const open = names.filter(
      (name) => !compared.some((line) => namesIn(line, limited).includes(name)),
    );
    const said = about(at).find((one) => RANGE.test(one));
    const isOfAll = open.length === 1 || /\b(?:both|all|each)\b/i.test(said ?? '');
    if (open.length > 0 && said && isOfAll) {
      const [, least, most] = RANGE.exec(said)!;
      limits.push(`${least} <= ${open.join(', ')} <= ${most}`);
      explained.push(
        ...sentencesOf(sections.input).filter((one) => rewritten(one, WORDINGS) === said),
      );
    }
    return names;
  }

  /** Queries often have the names that the edges had, and a layout's names must differ. */
  function renamed(at: number, names: string[]): string[] {
    const own = comparisonsIn(sentences[at]).found;
    const pattern = new RegExp(String.raw`\b(${names.join('|')})(?:_[ij])?\b`, 'g');
    for (const line of own.length > 0 ? own : sections.constraints)
      if (line.match(pattern))
        limits.push(line.replace(/^- /, '').replace(pattern, (_, name) => `${name}2`));
    return names.map((name) => `${name}2`);
  }

  function listAt(at: number, text: string): string | undefined {
    const [all, listed, first, end] = ENUMERATION.exec(text) ?? [];
    const [phrase, said] = LIST.exec(text) ?? [];
    const last = all
      ? end.replace(/^\(|\)$|_\w/g, '').replace(/([-+])/, ' $1 ')
      : said?.replace(/_\w/, '');
    const isList = all
      ? !taken.has(listed)
      : said && !NUMBERS.includes(said) && !/^\d/.test(said) && said !== 'a';
    if (!isList) return undefined;
    const start = phrase ? text.indexOf(phrase) : text.indexOf(all!);
    // In a row, its own count may come first.
    const before = isCount(last)
      ? []
      : newIn(text.slice(0, start)).filter((name) => last.startsWith(name));
    if (!isCount(last) && before.length === 0) return undefined;
    for (const name of before) taken.add(name);
    const found =
      listed ??
      newIn(text.slice(start) + comparisonsIn(sentences[at]).bracketed.join(' ; '))[0] ??
      newIn(about(at).slice(1, 2).join())[0];
    const [name] = withRange(at, [found ?? unused('axyz')]);
    taken.add(name);
    counts.add(/\w+/.exec(last)![0]);
    if (/\bpermutation\b/.test(text)) limits.push(`${name} is a permutation`);
    else if (
      /\b(?:distinct|different|unique),? (?:\S+ ){0,2}(?:integers|numbers)\b/.test(
        text.split(TAIL)[0],
      )
    )
      limits.push(`${name} is distinct`);
    return [...before, `${name}[${all && first !== '1' ? `${first}..` : ''}${last}]`].join(' ');
  }

  function valuesAt(at: number, text: string): string[] {
    const [head] = text.split(TAIL);
    const told = [...head.matchAll(STATED)].map(([, word]) => Number(numberOf(word)) || 1);
    const count = told.reduce((a, b) => a + b, 0);
    const beforeColon = newIn(head.split(':')[0]);
    const near = beforeColon.length > 0 ? beforeColon : newIn(head);
    const wider = newIn(
      [text, ...comparisonsIn(sentences[at]).bracketed, ...about(at).slice(1, 2)].join(' ; '),
    );
    const names = (near.length >= count ? near : wider).slice(
      0,
      told.length === 1 && !/ and (?:an?|the) /.test(head) ? count : undefined,
    );
    if (rows && count > 0 && names.length === 0) {
      const again = [...new Set(namesIn(head.split(':')[0], limited))].filter(
        (name) => !counts.has(name),
      );
      if (again.length === count) return renamed(at, again);
    }
    if (
      names.length > 0 ||
      (rows && /^each\b.*\bline/i.test(sentences[at + 1] ?? '')) ||
      !about(at).some((one) => RANGE.test(one))
    )
      return withRange(at, names);
    return withRange(at, [...'xyzuvw'].filter((name) => !taken.has(name)).slice(0, count || 1));
  }

  function lineAt(at: number, text: string): string | undefined {
    const list = listAt(at, text);
    if (list) return list;
    const [head] = text.split(TAIL);
    const isText = /\b(?:string|word|pattern)\b(?!s)|\b(?:characters|letters|symbols)\b/.test(
      head.split(/:|, the |\b(?:number|length|size) of/)[0],
    );
    const names = isText && !/\bintegers?\b/.test(head) ? [wordAt(at, text)!] : valuesAt(at, text);
    for (const name of names) taken.add(name);
    if (/\b(?:distinct|different) (?:\S+ )?(?:integers|numbers)\b/.test(head))
      limits.push(
        ...names.flatMap((name, index) =>
          names.slice(0, index).map((other) => `${other} != ${name}`),
        ),
      );
    return names.join(' ') || undefined;
  }

  for (const [at, sentence] of sentences.entries()) {
    const { rest } = comparisonsIn(sentence);
    if (
      /^(?:it is guaranteed|you (?:can|may) assume)/i.test(rest) ||
      (!rows && !OF_A_LINE.test(rest))
    )
      continue;
    const [phrase, count] = ROWS.exec(rest) ?? [];
    const isRows =
      count &&
      isCount(numberOf(count)) &&
      (!/^\d/.test(numberOf(count)) ||
        !/\b(?:consists? of|contains?|has|takes|in|by|on) $/.test(
          rest.slice(0, rest.indexOf(phrase!)),
        ));
    if (isRows) {
      rows = numberOf(count);
      counts.add(/\w+/.exec(rows)![0]);
    }
    const tagged = rows && taggedRowsIn(sections.input.concat(sentences.slice(at)));
    const line = tagged || lineAt(at, isRows ? rest.replace(phrase!, 'lines') : rest);
    if (!line) continue;
    if (lines.length === 0 && (line.includes(' ') ? /test ?cases/ : TESTS).test(sentence))
      [tests] = line.split(' ');
    lines.push(rows ? `${bracketed(rows)} × (${line})` : line);
    rows = undefined;
    if (tagged) break;
  }
  if (rows || lines.length === 0) return [];
  const [first, ...rest] = lines;
  const layout =
    tests && !counts.has(tests) && rest.length > 0
      ? `${first} / ${tests} × (${rest.join(' / ')})`
      : lines.join(' / ');
  // "The next n lines hold x_1, ..., x_n" reads as a matrix, and a list may have a line for each item.
  const layouts = new Set([
    layout,
    layout.replace(/(\w+) × \((\w+)\[\1\]\)/g, '$1 × ($2)'),
    layout.replace(/(?<=\/ )(\w+)\[(\w+)\]/g, '$2 × ($1)'),
  ]);
  return [...layouts].map((one) => ({ layout: one, limits, explained, aliases }));
}
