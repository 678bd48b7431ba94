import { mistakenSolution, shownFor } from '../../judge/languages/shown.ts';
import { catalogue } from '../../problems/catalogue.ts';
import { findListing } from '../../problems/find.ts';

export const ids = catalogue.list().map(({ id }) => id);

export const open = (idOrNumber) => catalogue.open(findListing(catalogue.list(), idOrNumber).id);

export const openAll = (...names) => Promise.all(names.map(open));

export const js = (source) => ({ source, language: 'js' });

/** The source of a shown solution, by default the reference solution. */
export const sourceOf = ({ spec }, id = spec.solutions[0].id) =>
  shownFor(spec).find((solution) => solution.id === id).source;

export function mistakeOf({ spec, teaching }, id) {
  const mistake = teaching.mistakes.find((one) => one.id === id);
  return mistakenSolution(spec, mistake).source;
}

const suites = new Map();

/** Each suite is generated once for a test file. */
export function suiteOf({ spec, oracle }) {
  if (!suites.has(spec.id)) suites.set(spec.id, oracle.suite());
  return suites.get(spec.id);
}
