import { expect, test } from 'vitest';
import { viewEvidence } from '../../../judge/explain/trace/evidence-view.ts';
import { viewSheet } from '../../../judge/explain/trace/search-view.ts';
import { traceSearch } from '../../../judge/explain/trace/trace.ts';
import { open } from '../../support/problems.ts';

const { teaching: walk } = await open('visit-all-nodes');
const LINE = [[[1], [0, 2], [1]]];

test('the views of a search are plain data, which can cross to the page', () => {
  const sheet = viewSheet(walk, LINE, traceSearch(walk, LINE, 0), [0, 6]);
  expect(structuredClone(sheet)).toEqual(sheet);
  expect(sheet.steps.map(({ masks }) => masks)).toEqual([[], ['011', '111']]);
});

test('a search with no picture is still told in words', () => {
  const bare = { search: { ...walk.search, scene: undefined } };
  const [step] = viewSheet(bare, LINE, traceSearch(bare, LINE), [1]).steps;
  expect(step.scene).toBeUndefined();
  expect(step.sentence).toContain('Start from');
});

test('a problem with no search and no picture has only its conclusion to show', () => {
  expect(viewEvidence({}, [], { conclusion: 'So.' })).toEqual({ kind: 'still', conclusion: 'So.' });
});
