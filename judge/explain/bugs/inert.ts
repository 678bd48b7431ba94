/** Where no edit helps: a line that runs, and plainly does not do what it was written for. */
import { counted } from '../../base/text.ts';
import type { Inert } from '../../languages/edit.ts';
import type { DebugSession, Finding } from './finding.ts';
import type { Coverage, Sizes } from './panel.ts';
import { asCode } from './tell-edits.ts';

const FEWEST_CASES = 10;

function textOf(inert: Inert, { lines, isWhole }: Coverage, sizes: Sizes): string | undefined {
  const reached = lines.get(inert.line)?.failing;
  if (!reached) return undefined;
  if (inert.kind === 'comparison')
    return `Line ${inert.line} works out the comparison ${asCode(inert.code)}, and throws the result away. To assign, write one \`=\`.`;
  if (inert.kind === 'unreturned')
    return `${asCode(inert.code)} is filled, but line ${inert.line} does not return it, and nothing else that makes the answer reads it.`;
  const [body, cases] = [lines.get(inert.bodyLine), sizes.failing + sizes.passing];
  const isIdle = isWhole && body && body.failing + body.passing === 0;
  return isIdle && reached === sizes.failing && cases >= FEWEST_CASES
    ? `The loop on line ${inert.line} was not seen to make a single turn in any of the ${counted(cases, 'case')} tried. Check where it starts, and what it tests.`
    : undefined;
}

export function tellInert(
  { workbench }: Pick<DebugSession, 'workbench'>,
  coverage: Coverage,
  sizes: Sizes,
): Finding | undefined {
  for (const inert of workbench.inert()) {
    const text = textOf(inert, coverage, sizes);
    if (text) return { kind: 'inert', text, lines: [inert.line] };
  }
}
