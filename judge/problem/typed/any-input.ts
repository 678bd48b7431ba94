/** Run takes any input that a program can be given, whether or not the problem has an answer for it. */
import { Refusal } from '../../base/fault.ts';
import type { JsonText } from '../../base/json.ts';
import { type Calling, isInteractive } from '../calling.ts';
import type { Problem } from '../problem.ts';
import { anything, type Shape, shapesIn } from '../shapes/shape.ts';
import { checkType } from '../shapes/static-type.ts';
import { digestOf } from '../suite.ts';
import { answerCase, type Answered } from './answer-cases.ts';
import { type ReadCase, readCases, type RefusedCase } from './read-cases.ts';

export interface Unanswered {
  kind: 'unanswered';
  args: JsonText;
  /** Of `args`. An output that the user keeps goes by it. */
  digest: string;
  /** The output that was typed with it. */
  claimed?: JsonText;
  /** The limit that it breaks, or what became of the reference. No checker can be trusted with it then. */
  objection?: string;
  note?: string;
}

export type AnyInput = Answered | Unanswered | RefusedCase;

/** Any value of such a shape's type can be passed. Nodes, for one, cannot be built from just any list. */
const PASSABLE: Shape['kind'][] = ['int', 'float', 'boolean', 'text', 'choice', 'list', 'grid'];

/** The same `count` cases, read with no limits. Only a layout tells printed inputs apart. */
function beyondLimits(calling: Calling, text: string, count: number) {
  if (calling.kind === 'stdio')
    return count === 1 && text.trim() ? readCases({ kind: 'stdio' }, text) : [];
  const params = Object.entries(calling.params);
  const shapes = params.flatMap(([, shape]) => shapesIn(shape));
  if (calling.kind === 'class' || !shapes.every(({ kind }) => PASSABLE.includes(kind))) return [];
  const free = Object.fromEntries(params.map(([name]) => [name, anything()]));
  return readCases({ ...calling, params: free }, text).map((read) =>
    read.kind === 'read' &&
    params.some(([name, shape], at) => checkType(shape, read.args[at], name))
      ? undefined
      : read,
  );
}

function unanswered({ args, claimed, note }: ReadCase, objection?: string): Unanswered {
  const text = JSON.stringify(args);
  return {
    kind: 'unanswered',
    args: text,
    digest: digestOf([text]).slice(0, 32),
    claimed: JSON.stringify(claimed),
    objection,
    note,
  };
}

async function answerIfPossible(problem: Problem, read: ReadCase): Promise<AnyInput> {
  if (!problem.oracle.solve && read.claimed === undefined) return unanswered(read);
  try {
    const answered = await answerCase(problem, read);
    return answered.kind === 'refused' ? unanswered(read, answered.error) : answered;
  } catch (error) {
    if (error instanceof Refusal) return unanswered(read, error.message);
    throw error;
  }
}

export async function readAnyInput(problem: Problem, text: string): Promise<AnyInput[]> {
  const { calling } = problem.spec;
  const all = readCases(calling, text);
  // An interactor needs no answer, but it does need a valid secret.
  if (isInteractive(calling))
    return Promise.all(
      all.map((read) =>
        read.kind === 'refused'
          ? read
          : answerCase(problem, problem.oracle.solve ? read : { ...read, claimed: '' }),
      ),
    );
  const isAnyRefused = all.some(({ kind }) => kind === 'refused');
  const free = isAnyRefused ? beyondLimits(calling, text, all.length) : [];
  return Promise.all(
    all.map((read, at) => {
      if (read.kind === 'read') return answerIfPossible(problem, read);
      return free[at]?.kind === 'read' ? unanswered(free[at], read.error) : read;
    }),
  );
}
