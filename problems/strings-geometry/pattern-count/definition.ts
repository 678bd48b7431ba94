import { listed } from '../../kit/excerpts.ts';
import {
  type Conclusion,
  counted,
  indices,
  layoutOf,
  LETTERS,
  numeral,
  stdioDefinition,
  text,
} from '../../kit/index.ts';
import { startsOf } from '../../kit/matching.ts';

export interface Input {
  text: string;
  pattern: string;
}

export const MOST = 1_000_000;

const MOST_MARKED = 100;

export const layout = layoutOf('text / pattern', {
  text: text(LETTERS, [1, MOST]),
  pattern: text(LETTERS, [1, MOST]),
});

function conclude({ text, pattern }: Input): Conclusion {
  if (pattern.length > text.length)
    return {
      text: `The pattern has ${counted(pattern.length, 'letter')} and the text only ${numeral(text.length)}, so it fits nowhere.`,
    };
  const starts = startsOf(text, pattern);
  if (starts.length === 0)
    return { text: 'Wherever the pattern is laid on the text, at least one letter differs.' };
  const marked = starts.slice(0, MOST_MARKED);
  const overlap = starts.some((start, at) => starts[at + 1] < start + pattern.length);
  return {
    text: `The pattern starts at ${counted(starts.length, 'position')}: ${listed(marked.map((start) => start + 1))}.${overlap ? ' Matches that overlap all count.' : ''}`,
    marks: { text: { marked } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: ({ text, pattern }) => [startsOf(text, pattern).length],
  solveSlowly: ({ text, pattern }) =>
    text.length * pattern.length <= 1e7
      ? [indices(text.length).filter((at) => text.startsWith(pattern, at)).length]
      : undefined,
  conclude,
});
