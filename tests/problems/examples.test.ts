import { expect, test } from 'vitest';
import { readCases } from '../../judge/problem/typed/read-cases.ts';
import { layOutArgs, showAnswer } from '../../judge/problem/typed/show-args.ts';
import { ids, open } from '../support/problems.ts';

// The browser's own copy is tested on a sample, in tests/e2e/catalogue.spec.ts.
test.each(ids)('each example of %s reads back as exactly that case', async (id) => {
  const { calling, examples } = (await open(id)).spec;
  for (const [at, { args, expected, note }] of examples.entries()) {
    const text = [
      `Example ${at + 1}`,
      'Input:',
      layOutArgs(calling, args),
      'Output:',
      showAnswer(calling, JSON.stringify(expected)),
      ...(calling.kind === 'stdio' ? ['Explanation:'] : []),
      note.replaceAll('`', ''),
    ].join('\n');
    expect(readCases(calling, text), text).toMatchObject([{ args, claimed: expected }]);
  }
});
