import { OWN_ID } from '../../../judge/problem/listing.ts';
import { listingOf } from './library.svelte.ts';

export type Route =
  | { page: 'home' | 'list' | 'interview' | 'history' | 'new' | 'missing' }
  | { page: 'problems' | 'review' | 'edit'; id: string }
  | { page: 'plans' | 'contest'; id?: string }
  | { page: 'progress'; isAtData: boolean }
  | { page: 'manual'; name?: string; anchor?: string }
  | { page: 'shared'; data: string };

function parse(hash: string): Route {
  const [page, id] = hash.replace(/^#?\/?|\/$/g, '').split(/\/(.*)/);
  if (!id && page === '') return { page: 'home' };
  if (!id && page === 'problems') return { page: 'list' };
  if (!id && (page === 'history' || page === 'interview' || page === 'new')) return { page };
  if (page === 'progress' && (!id || id === 'data')) return { page, isAtData: id === 'data' };
  if (page === 'plans' || page === 'contest') return { page, id };
  if (page === 'manual') {
    const [name, anchor] = id?.split('/') ?? [];
    return { page, name, anchor };
  }
  if (id && page === 'shared') return { page, data: id };
  // The user's own problems are not known until storage has opened.
  if (OWN_ID.test(id) && (page === 'problems' || page === 'review' || page === 'edit'))
    return { page, id };
  const listing = id && listingOf(id);
  return listing && (page === 'problems' || page === 'review')
    ? { page, id: listing.id }
    : { page: 'missing' };
}

let route = $state.raw(parse(location.hash));
addEventListener('hashchange', () => {
  const next = parse(location.hash);
  if (JSON.stringify(next) !== JSON.stringify(route)) route = next;
  scrollTo(0, 0);
});

export const currentRoute = (): Route => route;

export const LIST_HREF = '#/problems';

/** The folder, export and import, which are far down their page. */
export const DATA_HREF = '#/progress/data';

/** The build writes it beside the page. */
export const LICENCES_HREF = 'licences.txt';

export const problemHref = (id: string): string => `#/problems/${id}`;

export const planHref = (id: string): string => `#/plans/${id}`;

export const contestHref = (id?: string): string => (id ? `#/contest/${id}` : '#/contest');

export const reviewHref = (id: string): string => `#/review/${id}`;

export const manualHref = (name?: string, anchor?: string): string =>
  ['#/manual', name, anchor].filter(Boolean).join('/');

let visit = $state(0);

/** It changes whenever the page must be built anew. */
export const pageKey = (shown: Route): string => JSON.stringify([shown, visit]);

export const reopen = (): void => void visit++;
