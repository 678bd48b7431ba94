/** The problems in LeetCode's JSON: `/api/problems/all`, and the answers of its GraphQL queries. */
import { Refusal } from '../../../judge/base/fault.ts';
import { linksIn, type Mention, type Names } from './names.ts';

type Fields = Record<string, unknown>;

/** Not `question_id` or `id`, which are internal, and differ from the number that people know. */
const NUMBER = ['frontend_question_id', 'frontendQuestionId', 'questionFrontendId', 'frontendId'];
const SLUG = ['question__title_slug', 'titleSlug', 'title_slug'];
const TITLE = ['question__title', 'title', 'problem', 'name'];
const STATUS = ['statusDisplay', 'status_display', 'questionStatus', 'status', 'solved'];

const SOLVED = /^(ac|accepted|solved|past_solved|done|completed|true|10)$/i;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

const first = (fields: Fields, keys: string[]): string | undefined =>
  keys
    .map((key) => fields[key])
    .find((value) => typeof value === 'string' || typeof value === 'number')
    ?.toString();

function mentionOf(fields: Fields, names: Names): Mention {
  const [number, slug, title] = [NUMBER, SLUG, TITLE].map((keys) => first(fields, keys));
  const status = STATUS.find((key) => key in fields);
  const [link] = linksIn(
    Object.values(fields)
      .filter((value) => typeof value === 'string' && !/\s/.test(value))
      .join(' '),
    names,
  );
  return {
    text: [number, title ?? slug].filter(Boolean).join('. '),
    listing:
      names.numbered(Number(number)) ??
      (slug ? names.exactly(slug) : (link?.listing ?? names.named(title?.slice(0, 400) ?? ''))),
    isUnsolved: status !== undefined && !SOLVED.test(`${fields[status]}`),
  };
}

const MAX_DEPTH = 12;

function mentionsIn(value: unknown, names: Names, depth = 0): Mention[] {
  if (!isFields(value) || depth > MAX_DEPTH) return [];
  const fields = isFields(value.stat) ? { ...value, ...value.stat } : value;
  const isTitled = first(fields, TITLE) !== undefined;
  if (first(fields, [...NUMBER, ...SLUG]) || (isTitled && 'difficulty' in fields))
    return [mentionOf(fields, names)];
  // A list has a name too.
  const within = Object.values(value).flatMap((one) => mentionsIn(one, names, depth + 1));
  return within.length === 0 && isTitled ? [mentionOf(fields, names)] : within;
}

export function mentionsInJson(value: unknown, names: Names): Mention[] {
  const mentions = mentionsIn(value, names);
  if (!isFields(value) || !('stat_status_pairs' in value)) return mentions;
  // It has every problem that LeetCode has.
  const solved = mentions.filter(({ isUnsolved }) => !isUnsolved);
  if (solved.length > 0) return solved;
  throw new Refusal(
    'This JSON marks no problem as solved. Sign in to LeetCode, and save it again.',
  );
}
