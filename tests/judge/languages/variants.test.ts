import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CompileError } from '../../../judge/languages/compile-error.ts';
import { spliced } from '../../../judge/languages/edit.ts';
import { dialectOf } from '../../../judge/languages/javascript/edits/dialect.ts';
import { compile } from '../../../judge/languages/programs.ts';
import { runtimeFor } from '../../../judge/languages/runtimes.ts';
import { schemaVariants } from '../../../judge/languages/syntax/schema-variants.ts';
import { splicedVariants } from '../../../judge/languages/variants.ts';
import { openPool } from '../../support/judging.ts';
import { open } from '../../support/problems.ts';
import { readSlips } from '../../support/slips.ts';

const pool = openPool();

/** As a compiled language has it, which takes every edit that it can into the schema. */
function withAnyCopy(language) {
  const dialect = dialectOf(language);
  return { ...dialect, schema: { ...dialect.schema, longestCopy: Infinity } };
}

async function behaviourOf(variant, args) {
  if (!variant) return 'does not compile';
  const { ending, log } = await pool.run({
    program: variant.program,
    args,
    gasLimit: 1e9,
    callLimit: 5e6,
  });
  return ending.kind === 'returned' ? [ending.value, log] : [ending.kind, ending.error];
}

test('for each selector, a schema behaves as the spliced source does', async () => {
  const slips = readSlips(readFileSync('tests/slips/tuning.txt', 'utf8')).filter(
    ({ language }) => language !== 'py',
  );
  const seen = { edits: 0, selected: 0, kinds: new Set() };
  const picks = fc.array(fc.noBias(fc.nat()), { minLength: 30, maxLength: 30 });
  const property = fc.asyncProperty(
    fc.noBias(fc.constantFrom(...slips)),
    picks,
    async ({ id, language, source }, picked) => {
      const { calling, examples } = (await open(id)).spec;
      const args = JSON.stringify(examples[0].args);
      const all = (await runtimeFor(language).workbench(language, calling.name))(source).edits({
        work: 3e5,
      }).edits;
      const kinds = [...new Set(all.map(({ kind }) => kind))].map((kind) =>
        all.filter((edit) => edit.kind === kind),
      );
      const edits = [
        ...new Set(
          picked.map(
            (pick, at) => kinds[at % kinds.length][pick % kinds[at % kinds.length].length],
          ),
        ),
      ];
      const build = (text) => compile({ source: text, language }, calling, { pool });
      const shared = await schemaVariants(source, edits, build, withAnyCopy(language));
      const alone = await splicedVariants(source, edits, build);
      for (const [at, edit] of edits.entries()) {
        seen.edits++;
        if (shared[at]?.program.variant === undefined) {
          expect(shared[at]).toEqual(alone[at]);
          continue;
        }
        const [actual, expected] = await Promise.all(
          [shared[at], alone[at]].map((one) => behaviourOf(one, args)),
        );
        expect(actual, spliced(source, edit.splices)).toEqual(expected);
        seen.selected++;
        seen.kinds.add(edit.kind);
      }
    },
  );
  await fc.assert(property, { seed: 21, numRuns: 10, endOnFailure: true });
  expect(seen.selected).toBeGreaterThan(seen.edits / 2);
  expect(seen.kinds.size).toBeGreaterThan(20);
});

describe('edits of one function', () => {
  const calling = {
    kind: 'function',
    name: 'f',
    params: { n: { kind: 'int' } },
    returns: { kind: 'int' },
  };
  const source =
    'function f(n) {\n  let sum = 0\n  for (let i = 0; i < n; i++) {\n    sum += i\n  }\n  return sum\n}';
  const editOf = ([old, text]) => ({
    splices: [{ from: source.indexOf(old), to: source.indexOf(old) + old.length, text }],
  });
  const GOOD = [
    ['<', '<='],
    ['+=', '-='],
    ['+= i', '+= 2'],
    ['return sum', 'return n'],
  ];

  async function tried(changes, { onError = (error) => error, language = 'js' } = {}) {
    const sources = [];
    async function build(text) {
      sources.push(text);
      return compile({ source: text, language }, calling, { pool }).catch((error) =>
        Promise.reject(onError(error)),
      );
    }
    const variants = await runtimeFor(language).variants(
      { source, language },
      changes.map(editOf),
      build,
      calling,
    );
    const behaviours = await Promise.all(variants.map((one) => behaviourOf(one, '[4]')));
    return {
      compiled: sources.length,
      answers: behaviours.map((one) => (Array.isArray(one) ? one[0] : one)),
    };
  }

  test.each(['js', 'ts'])('are compiled once in %s', async (language) => {
    expect(await tried(GOOD, { language })).toEqual({
      compiled: 1,
      answers: ['10', '-6', '8', '4'],
    });
  });

  const withBad = [...GOOD, ['return sum', 'continue']];
  const answers = ['10', '-6', '8', '4', 'does not compile'];

  test('leave out one that does not compile, by the line of its error', async () => {
    expect(await tried(withBad)).toEqual({ compiled: 3, answers });
  });

  test('and by halving, where the error has no line', async () => {
    const onError = ({ message }) => new CompileError(message);
    expect((await tried(withBad, { onError })).answers).toEqual(answers);
  });

  test('are compiled apart where a branch would change their meaning', async () => {
    const apart = [
      ['f(n)', 'f(m, n = 2)'],
      ['let i', 'var i'],
      ['return sum', 'return typeof i'],
      ['sum += i', '[sum] = [i]'],
    ];
    expect(await tried([...apart, GOOD[0]])).toEqual({
      compiled: 4,
      answers: ['1', '6', '"undefined"', '3', '10'],
    });
  });
});
