import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function rulesBroken(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['judge/base/new.ts', '../problem/spec.ts'],
  ['judge/wasm/new.ts', '../languages/language.ts'],
  ['judge/explain/trace/new.ts', '../../authoring/lock.ts'],
  ['judge/judging/new.ts', '../../problems/listings.ts'],
  ['judge/judging/new.ts', '../../src/cli/exit.ts'],
  ['judge/judging/new.ts', 'node:fs'],
  ['judge/judging/new.ts', '../languages/javascript/mutants.ts'],
  ['problems/kit/new.ts', '../../src/cli/exit.ts'],
  ['src/cli/new.ts', '../../judge/languages/javascript/mutants.ts'],
  ['src/app/state/new.ts', '../../../problems/catalogue.ts'],
])('%s may not import %s', async (file, imported) => {
  expect(await rulesBroken(file, `import '${imported}';`)).toEqual(['no-restricted-imports']);
});

test.each([
  ['judge/problem/new.ts', '../base/json.ts'],
  ['judge/judging/new.ts', '../languages/language.ts'],
  ['problems/kit/new.ts', '../../judge/base/json.ts'],
  ['src/app/state/new.ts', '../../../problems/listings.ts'],
])('%s may import %s', async (file, imported) => {
  expect(await rulesBroken(file, `import '${imported}';`)).toEqual([]);
});

test('a circle within a folder is found', async () => {
  const file = 'judge/problem/shapes/cuts.ts';
  const circle = `export { listKind } from './list.ts';\n${readFileSync(file, 'utf8')}`;
  expect(await rulesBroken(file, circle)).toEqual(['import-x/no-cycle']);
});

test('only the languages’ own folder names a language', async () => {
  const code = "export const isTyped = (language: string) => language === 'ts';";
  expect(await rulesBroken('judge/judging/new.ts', code)).toEqual(['no-restricted-syntax']);
  expect(await rulesBroken('judge/languages/new.ts', code)).toEqual([]);
});
