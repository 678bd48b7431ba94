import { OWN_ID } from '../../../judge/problem/listing.ts';
import { listingOf } from './library.svelte.ts';

export type Route =
  | { page: 'list' | 'progress' | 'interview' | 'history' | 'new' | 'missing' }
  | { page: 'problems' | 'review' | 'edit'; id: string }
  | { page: 'plans'; id?: string }
  | { page: 'shared'; data: string };

function parse(hash: string): Route {
  const [page, id] = hash.replace(/^#?\/?|\/$/g, '').split(/\/(.*)/);
  if (!id && (page === '' || page === 'problems')) return { page: 'list' };
  if (!id && (page === 'progress' || page === 'interview' || page === 'new')) return { page };
  if (page === 'plans') return { page, id };
  if (id && page === 'shared') return { page, data: id };
  if (!id && page === 'history') return { page };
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

export const problemHref = (id: string): string => `#/problems/${id}`;

export const planHref = (id: string): string => `#/plans/${id}`;

export const reviewHref = (id: string): string => `#/review/${id}`;

let visit = $state(0);

/** It changes whenever the page must be built anew. */
export const pageKey = (shown: Route): string => JSON.stringify([shown, visit]);

export const reopen = (): void => void visit++;
