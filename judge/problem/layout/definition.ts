/** Lets a problem on standard input be written over its values, so that it never meets the text. */
import { clip } from '../../base/text.ts';
import type { Conclusion, Definition } from '../definition.ts';
import type { Layout, Token, Values } from './layout.ts';
import { printInput } from './print.ts';
import { readInput } from './read.ts';

export type StdioArgs = [input: string];

/** An item for each line. A list is a line of several values. */
export type Output = (Token | Token[])[];

export interface StdioDefinition<Input> extends Pick<
  Definition,
  'gasLimit' | 'gasLimits' | 'severalAnswers'
> {
  layout: Layout;
  /** Makes the problem interactive. The layout is then the secret's, and `solve` gives the last line to print. */
  interactor?: string;
  /** What the layout cannot say. Each `text` is Markdown. */
  rules?: { text: string; holds(input: Input): boolean }[];
  solve(input: Input): Output;
  /** Obviously right, and silent on an input that is too large for it. Wherever it answers, `solve` must agree. */
  solveSlowly?(input: Input): Output | undefined;
  /** Why the answer is right. Of several queries or tests it speaks of the last. */
  conclude(input: Input): Conclusion;
  showsMethod?: true;
  /** Why an output that is not the reference's is wrong. Nothing if it is right. */
  check?(output: string, answer: string, input: Input): string | undefined;
}

const printOutput = (lines: Output): string =>
  lines.map((line) => `${Array.isArray(line) ? line.join(' ') : line}\n`).join('');

/** A case. Counts may be left out of its values. */
export const caseOf = (layout: Layout, values: object): StdioArgs => [
  printInput(layout, values as Values),
];

export function stdioDefinition<Input>(parts: StdioDefinition<Input>): Definition<StdioArgs> {
  const { layout, interactor, rules = [], solve, solveSlowly, ...others } = parts;
  const { conclude, showsMethod, check, ...rest } = others;
  const read = (text: string) => readInput(layout, text) as Input;
  return {
    ...rest,
    calling: { kind: 'stdio', layout, interactor },
    rules: rules.map(({ text, holds }) => ({ text, holds: (input) => holds(read(input)) })),
    check:
      check && ((output, answer, input) => check(output as string, answer as string, read(input))),
    direct: {
      solve(text) {
        const input = read(text);
        const [expected, slow] = [printOutput(solve(input)), solveSlowly?.(input)];
        if (slow && printOutput(slow) !== expected)
          throw new Error(`The two references disagree on ${JSON.stringify(clip(text, 200))}.`);
        return { expected };
      },
      conclude: (_expected, text) => conclude(read(text)),
      showsMethod,
    },
  };
}
