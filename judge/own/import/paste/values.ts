/** The values in a function's example, such as `nums = [1, 2], k = 3`. */
import type { Json } from '../../../base/json.ts';
import { parseLiteral } from '../../../problem/typed/literal.ts';

export interface Value {
  name?: string;
  source: string;
  /** Absent if it cannot be read. */
  value?: Json;
}

const PIECE = /"(?:[^"\\]|\\[^])*"?|'(?:[^'\\\n]|\\.)*'|[^]/g;

/** The places of the commas, spaces and line ends that are outside all brackets and quotes. */
function* gapsIn(text: string): Generator<number> {
  let depth = 0;
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    if ('[({'.includes(piece)) depth++;
    else if ('])}'.includes(piece)) depth--;
    else if (depth <= 0 && /^[,;\s]$/.test(piece)) yield index;
  }
}

export function firstValueEnd(text: string): number {
  for (const at of gapsIn(`${text}\n`)) if (at === text.length || text[at] === '\n') return at;
  return text.includes('\n') ? text.indexOf('\n') : text.length;
}

/** A word of 32 bits, alone or after the number that it stands for. */
const BITS = /^(?:\d+ \()?([01]{32})\)?$/;

function valueOf(written: string): Omit<Value, 'name'> {
  const [, bits] = BITS.exec(written) ?? [];
  if (bits) return valueOf(String(parseInt(bits, 2)));
  const straight = written.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replaceAll('−', '-');
  for (const source of [written, straight]) {
    const read = parseLiteral(source);
    if (read.kind === 'value') return { source, value: read.value };
  }
  return { source: written };
}

export function valuesIn(text: string): Value[] {
  const pieces: string[] = [];
  let start = 0;
  for (const at of [...gapsIn(text), text.length]) {
    const piece = text.slice(start, at).trim();
    const isEnd = /[,;\n]|^$/.test(text[at] ?? '') || /^ \w+ ?=/.test(text.slice(at, at + 40));
    if (!isEnd || (at < text.length && /[=:]$/.test(piece))) continue;
    if (piece) pieces.push(piece);
    start = at + 1;
  }
  return pieces.map((piece) => {
    const [, name, source] = /^(?:([a-z_]\w*)\s*[=:]\s*)?([^]*?)\.?$/i.exec(piece)!;
    return { name, ...valueOf(source) };
  });
}

/** As a signature writes it. */
export function typeOfValues(values: (Json | undefined)[]): string {
  const known = values.filter((value) => value !== null && value !== undefined);
  if (known.some(Array.isArray)) return `${typeOfValues(known.flat() as Json[])}[]`;
  if (known.some((value) => typeof value === 'string')) return 'string';
  if (known.some((value) => typeof value === 'boolean')) return 'boolean';
  return known.every(Number.isInteger) ? 'int' : 'float';
}
