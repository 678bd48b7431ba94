/** Typed cases of a problem that has a layout. Each after the first starts with `Input:` or a comment. */
import { Refusal } from '../../base/fault.ts';
import type { Layout } from '../layout/layout.ts';
import { printInput } from '../layout/print.ts';
import { readInput } from '../layout/read.ts';
import { parseLiteral } from './literal.ts';

export type LaidOut =
  { kind: 'read'; input: string; claimed?: string } | { kind: 'refused'; error: string };

const START = /^[ \t]*(?:Input:|\/\/.*)/m;
const OUTPUT = /^[ \t]*Output:/m;

/** A pasted example goes on with its note, or with the next one's heading. */
const AFTER_OUTPUT = /\n\s*?\n|\n(?=Example|Explanation|Note)/;

function claimedIn(text: string): string {
  const [output] = text.trim().split(AFTER_OUTPUT);
  const quoted = output.startsWith('"') && parseLiteral(output);
  return quoted && quoted.kind !== 'fault' ? String(quoted.value) : `${output}\n`;
}

function readOne(layout: Layout, block: string, line: number): LaidOut {
  const [typed, output] = block.split(OUTPUT, 2);
  try {
    // A program may read by line, so it gets the input as a hidden case has it, however it was spaced.
    const input = printInput(layout, readInput(layout, typed, line));
    return { kind: 'read', input, claimed: output && claimedIn(output) };
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', error: error.message };
    throw error;
  }
}

export function readLaidOut(layout: Layout, text: string): LaidOut[] {
  const blocks = text.split(START);
  let next = 1;
  return blocks.flatMap((block, at) => {
    const line = next;
    if (at < blocks.length - 1) next += block.split('\n').length - 1;
    const isLead = blocks.length > 1 && (!block.trim() || (at === 0 && /^\s*Example/.test(block)));
    return isLead ? [] : [readOne(layout, block, line)];
  });
}
