import { listingOf } from './library.ts';

export type Route =
  | { page: 'list' | 'progress' | 'interview' | 'missing' }
  | { page: 'problems' | 'review'; id: string };

function parse(hash: string): Route {
  const [page, id] = hash.replace(/^#?\/?|\/$/g, '').split(/\/(.*)/);
  if (!id && (page === '' || page === 'problems')) return { page: 'list' };
  if (!id && (page === 'progress' || page === 'interview')) return { page };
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

export const reviewHref = (id: string): string => `#/review/${id}`;
