import { findListing } from '../../../problems/index.ts';

export type Route = { page: 'list' } | { page: 'problem'; id: string } | { page: 'missing' };

function parse(hash: string): Route {
  const path = hash.replace(/^#?\/?|\/$/g, '');
  if (path === '' || path === 'problems') return { page: 'list' };
  const listing = path.startsWith('problems/') && findListing(path.slice('problems/'.length));
  return listing ? { page: 'problem', id: listing.id } : { page: 'missing' };
}

let hash = $state(location.hash);
addEventListener('hashchange', () => {
  hash = location.hash;
  scrollTo(0, 0);
});

export const currentRoute = (): Route => parse(hash);

export const problemHref = (id: string): string => `#/problems/${id}`;
