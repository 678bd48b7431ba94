import type { Spec } from './spec.ts';

/** The parts of a `statement.md`. All are Markdown, except the ids in `related`. */
export interface Statement {
  story: string;
  hints: string[];
  pitfalls: string;
  editorial: string;
  related: { id: string; why: string }[];
}

/** The story comes first. Each other part has a `##` heading. */
export function readStatement(markdown: string): Statement {
  const [story, ...rest] = markdown.split(/^## (.*)\n/m);
  function section(title: string): string {
    if (!rest.includes(title)) throw new Error(`The statement has no "## ${title}" section.`);
    return rest[rest.indexOf(title) + 1].trim();
  }
  const items = (title: string) =>
    section(title)
      .split(/^(?:\d+\.|-) /m)
      .slice(1)
      .map((item) => item.replace(/\s+/g, ' ').trim());

  return {
    story: story.trim(),
    hints: items('Hints'),
    pitfalls: section('Pitfalls'),
    editorial: section('Editorial'),
    related: items('Related').map((item) => {
      const [id, ...why] = item.split(': ');
      return { id, why: why.join(': ') };
    }),
  };
}

export const storyOf = ({ own, statement }: Spec): string =>
  own ? statement : readStatement(statement).story;
