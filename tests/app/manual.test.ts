import { marked } from 'marked';
import { expect, test } from 'vitest';
import { anchorOf, PAGES, targetOf } from '../../src/app/manual/pages.ts';

function tokensOf(text, type) {
  const found = [];
  marked.walkTokens(marked.lexer(text), (token) => void (token.type === type && found.push(token)));
  return found;
}

test('every link of the manual leaves for the web, or leads to a page and heading that it has', () => {
  const places = PAGES.flatMap(({ name, text }) => [
    `${name}#`,
    ...tokensOf(text, 'heading').map((heading) => `${name}#${anchorOf(heading.text)}`),
  ]);
  const links = PAGES.flatMap(({ name, text }) =>
    tokensOf(text, 'link')
      .filter(({ href }) => !/^https?:/.test(href))
      .map(({ href }) => ({ from: name, href, to: targetOf(href, name) })),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(({ to }) => !places.includes(`${to?.name}#${to?.anchor ?? ''}`))).toEqual([]);
});
