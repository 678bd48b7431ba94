import { expect, test } from 'vitest';
import { catalogue } from '../../problems/index.ts';
import { frontier } from '../support/command.ts';

test.each(catalogue.map(({ id }) => id))('frontier verify %s', (id) => {
  const { status, json } = frontier(['verify', id, '--json']);
  expect(json[0].checks.filter(({ ok }) => !ok)).toEqual([]);
  expect(status).toBe(0);
});
