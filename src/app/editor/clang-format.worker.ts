import { format, initSync } from '@wasm-fmt/clang-format/web';
import { expose } from 'comlink';
import { browserFiles } from '../judging/engine-files.ts';

const STYLE = {
  BasedOnStyle: 'Google',
  ColumnLimit: 100,
  DerivePointerAlignment: false,
  // A macro between two includes may be meant for the second.
  SortIncludes: 'Never',
  IncludeBlocks: 'Preserve',
  ForEachMacros: ['rep', 'REP', 'per', 'FOR', 'forn'],
};

async function formatted(source: string, indent: number): Promise<string> {
  initSync(await browserFiles.module('clang-format.wasm'));
  const style = { ...STYLE, IndentWidth: indent, AccessModifierOffset: -indent };
  return format(source, 'solution.cpp', JSON.stringify(style));
}

export type Formatted = typeof formatted;

expose(formatted);
