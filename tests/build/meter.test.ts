import { expect, test } from 'vitest';
import { atStartOf, rewrite } from '../../build/meter.ts';
import { meterQuickJs } from '../../build/quickjs.ts';

const LISTING = '(module\n (func $12 (param $0 i32)\n  (local $1 i32)\n  nop\n )\n)';

test('each edit works on what the one before it left', () => {
  const edited = rewrite(LISTING, [atStartOf('$12', '\n  first'), [/first/, (word) => `${word}!`]]);
  expect(edited).toBe(LISTING.replace('  nop', '  first!\n  nop'));
});

test.each([
  ['a pattern', [/loop/g, () => 'metered'], '/loop/g'],
  ['a text', ['memory.size', () => 'pages'], 'memory.size'],
  ['a function whose name only starts another’s', atStartOf('$1', 'code'), '$1'],
])('%s that matches nothing is refused, even after an edit that matched', (_, edit, named) => {
  const attempt = () => rewrite(LISTING, [['nop', () => 'drop'], edit]);
  expect(attempt).toThrow('Nothing in the engine matches');
  expect(attempt).toThrow(named);
});

test('the wasm pass refuses a binary that it does not know', async () => {
  await expect(meterQuickJs(new Uint8Array(8))).rejects.toThrow('build-facts.ts');
});
