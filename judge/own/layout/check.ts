import { Refusal } from '../../base/fault.ts';
import { clip } from '../../base/text.ts';
import { build } from '../../problem/layout/build.ts';
import { isWide } from '../../problem/layout/layout.ts';
import { checkInput } from '../../problem/layout/read.ts';
import { historyOf } from './history.ts';
import type { Plan } from './plan.ts';

/** The first of the limits that an input breaks. It must have the layout's form. */
function brokenLine(plan: Plan, input: string): string | undefined {
  const history = historyOf(plan);
  const tokens = input.trim().replaceAll('−', '-').split(/\s+/);
  let at = 0;
  try {
    build(plan.layout, {
      tag: () => tokens[at++],
      token(name, field, context) {
        const [variable, text] = [plan.variables.get(name)!, tokens[at++]];
        const token =
          field.shape.kind !== 'int' ? text : isWide(field) ? BigInt(text) : Number(text);
        const broken = variable.closes.find((one) => !history.keeps(one, variable, context, token));
        if (broken) throw new Refusal(broken.line);
        history.add(variable, context, token);
        return token;
      },
    });
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** The first way in which an input departs from the layout or its limits, as a sentence. */
export function complaintOn(plan: Plan, input: string): string | undefined {
  const complaint = checkInput(plan.layout, input);
  const line = complaint ? undefined : brokenLine(plan, input);
  return complaint ?? (line && `It breaks the limit “${clip(line, 100)}”.`);
}
