/** Reads an input's format where it is drawn line by line, as on AtCoder. */
import type { Draft } from './guess.ts';
import { taggedRowsIn } from './tagged.ts';
import type { Sections } from './text.ts';

/** A value with its indices, or a list from that value to `last`. */
interface Entry {
  name: string;
  indices: string[];
  last?: string[];
}

/** Nothing, for a line of dots. */
type Row = Entry[];

const TOKEN = /([A-Za-z]+)(?:_(\((?:[^()]|\([^()]*\))*\)|\w+?(?=[A-Za-z]_|\W|$)))?|\.{2,}|\S/g;
const DOTS = /^[.: ]+$/;
const PLACEHOLDER = /^(?:test|case|testcase|query|event|operation)$/i;

const isDrawn = (line: string): boolean => !/[A-Za-z]{2,},? [a-z]{2,}|[a-z]{3}[.:]$/.test(line);

function rowOf(line: string): Row | undefined {
  const row: Row = [];
  let isAfterDots = false;
  for (const [token, name, script = ''] of DOTS.test(line) ? [] : line.matchAll(TOKEN)) {
    const indices = script
      .replace(/^\(|\)$/g, '')
      .split(',')
      .filter(Boolean);
    if (token.startsWith('..')) isAfterDots = true;
    else if (!name) return undefined;
    else if (isAfterDots && row.at(-1)?.name === name) {
      while (row.at(-2)?.name === name) row.pop();
      row.at(-1)!.last = indices;
    } else if (isAfterDots && !row.at(-1)?.last) return undefined;
    else {
      row.push({ name, indices });
      isAfterDots = false;
    }
  }
  return row;
}

const signatureOf = (row: Row): string => row.map(({ name }) => name).join();

/** `A_11` in a grid has two indices. */
const pairOf = (indices: string[]): string[] => (indices.length === 1 ? [...indices[0]] : indices);

const termOf = (index: string): string => index.replace(/_\w+/, '').replace(/([-+])/, ' $1 ');

/** How many there are from the first index to the last. */
function countOf(first: string, last: string): string {
  const [, name, plus = 0] = /^(\w+?)(?:_\w+)?([-+]\d+)?$/.exec(last) ?? [];
  const more = Number(plus) + 1 - Number(first);
  return more === 0 ? name : `(${name} ${more < 0 ? '-' : '+'} ${Math.abs(more)})`;
}

/** Where `words` has a list's name, its items are the letters of one word. */
function draftOf(
  blocks: string[][],
  sections: Sections,
  isWord: (name: string) => boolean,
): Draft | undefined {
  const limits: string[] = [];

  function show({ name, indices, last }: Entry, isInRows: boolean): string {
    if (!last) return name + (isInRows ? (indices[1] ?? '') : indices.join('')).replace(/\W/g, '');
    const [from, to] = [indices, last].map((one) => (isInRows ? pairOf(one) : one).at(-1) ?? '');
    if (!isWord(name)) return `${name}[${from === '1' ? '' : `${from}..`}${termOf(to)}]`;
    if (!to.includes('|')) limits.push(`|${name}| = ${countOf(from, to)}`);
    return name;
  }

  function bodyOf(rows: Row[]): string | undefined {
    if (rows.length > 1 || !PLACEHOLDER.test(signatureOf(rows[0])))
      return rows.map((row) => row.map((entry) => show(entry, true)).join(' ')).join(' / ');
    const later = blocks.slice(1);
    if (later.length === 1 && !/^\d/.test(later[0][0])) return notationOf(blocks.pop()!);
    return taggedRowsIn(sections.input) ?? taggedRowsIn(sections.story);
  }

  function notationOf(block: string[]): string | undefined {
    const all = block.map(rowOf);
    if (!all.every((row) => !!row)) return undefined;
    const lines: string[] = [];
    for (let at = 0; at < all.length;) {
      const dots = all.findIndex((row, index) => index > at && row.length === 0);
      const after = dots < 0 ? -1 : all.findIndex((row, index) => index > dots && row.length > 0);
      if (after < 0 || signatureOf(all[after]) !== signatureOf(all[at])) {
        lines.push(all[at++].map((entry) => show(entry, false)).join(' '));
        continue;
      }
      const period = new Set(all.slice(at, dots).map(signatureOf)).size;
      let end = after + period;
      while (all[end] && signatureOf(all[end]) === signatureOf(all[at])) end += period;
      const [first, last] = [all[at][0], all[end - period][0]].map((entry) =>
        (entry.last ? pairOf(entry.indices) : entry.indices).at(0),
      );
      const body = bodyOf(all.slice(at, at + period));
      if (!body || !first || !last) return undefined;
      lines.push(`${countOf(first, last)} × (${body})`);
      at = end;
    }
    return lines.join(' / ');
  }

  const layout = notationOf(blocks[0]);
  return layout ? { layout, limits, explained: [] } : undefined;
}

/** Lists are first taken for lists, and then those of single characters for words. */
export function blockDrafts(sections: Sections): Draft[] {
  const blocks: string[][] = [];
  for (const [at, line] of sections.input.entries()) {
    if (!isDrawn(line)) continue;
    if (at === 0 || !isDrawn(sections.input[at - 1])) blocks.push([]);
    blocks.at(-1)!.push(line);
  }
  if (blocks.length === 0) return [];
  const lettered = sections.constraints.filter((line) => /'.'|letter|digit/.test(line));
  const isLettered = (name: string) => lettered.some((line) => line.includes(`${name}_`));
  return [() => false, isLettered].flatMap(
    (isWord) => draftOf([...blocks], sections, isWord) ?? [],
  );
}
