/** Sorts the sections of a statement into its story, its examples and its limits. */
import { headingLine, type Line } from './lines.ts';
import { type Cut, cutInput, cutPrinted, cutReturned, cutSideBySide } from './samples.ts';
import { contentOf, isBlank, type Section, sectionsOf } from './sections.ts';

export interface Parts {
  isFunction: boolean;
  /** All that is to be read, in its order: everything but the examples' data. */
  shown: Line[];
  /** The statement without its examples and its limits. */
  story: Line[];
  /** What is said of the examples. */
  remarks: Line[];
  limits: Line[];
  examples: { input: string; output: string }[];
  /** The numbers of the examples in which no markup said where the output starts or ends. */
  guessed: { start: number[]; end: number[] };
}

/** Its input is such as `nums = [1, 2]`, or a list of calls. */
const isOfFunction = (section: Section): boolean =>
  section.name === 'input' &&
  !section.label!.isOfSample &&
  /^\s*(?:[a-z]\w* *= *\S|\[ *")/i.test(cutInput(section).data);

/** A label that has a line to itself becomes a heading. */
function headOf({ head, label }: Section): Line[] {
  if (!head) return [];
  return [label!.rest ? head : headingLine(head.text.trim().replace(/ *[:：]$/, ''))];
}

export function partsOf(body: Line[], hasStarter: boolean, hasTimeLimit: boolean): Parts {
  const sections = sectionsOf(body);
  const isFunction = hasStarter || (!hasTimeLimit && sections.some(isOfFunction));
  const parts: Parts = {
    isFunction,
    shown: [],
    story: [],
    remarks: [],
    limits: [],
    examples: [],
    guessed: { start: [], end: [] },
  };
  const keep = (into: Line[], lines: Line[]) => {
    into.push(...lines);
    parts.shown.push(...lines);
  };
  const format = sections.find(({ name, label }) => name === 'story' && label?.name === 'output');
  let input: Cut = { data: '', remarks: [] };
  let lead: Line[] = [];
  let isHeaded = false;

  function remark(lines: Line[]): void {
    if (lines.every((line) => isBlank(line) && !line.markdown)) return;
    if (!isHeaded) parts.shown.push(headingLine(`About example ${parts.examples.length}`));
    isHeaded = true;
    keep(parts.remarks, lines);
  }

  function add(output: Cut, doubt: number[]): void {
    const number = parts.examples.push({ input: input.data, output: output.data });
    if (output.isGuess) doubt.push(number);
    isHeaded = false;
    remark([...lead, ...input.remarks, ...output.remarks]);
    lead = [];
  }

  for (const section of sections) {
    const { name, label, head, lines } = section;
    if (name === 'example') lead = contentOf(section);
    else if (name === 'input') input = cutInput(section);
    else if (name === 'output') {
      const cut = isFunction ? cutReturned(section) : cutPrinted(section, label!.isOfSample);
      add(cut, parts.guessed.end);
    } else if (name === 'samples') {
      const [left, right] = cutSideBySide(
        section,
        format?.lines.map(({ text }) => text).join(' ') ?? '',
      );
      input = left;
      add(right, parts.guessed.start);
    } else if (name === 'explanation' && parts.examples.length > 0)
      remark(label!.rest ? [head!, ...lines] : lines);
    else if (name === 'constraints' && isFunction) {
      const content = contentOf(section);
      const hasItems = content.some(({ kind }) => kind === 'item');
      const isLimit = (line: Line) => !isBlank(line) && (!hasItems || line.kind === 'item');
      // The limits as they were read have the heading "Constraints".
      parts.shown.push(headingLine('Constraints as given'), ...content);
      parts.limits.push(...content.filter(isLimit));
      parts.story.push(...content.filter((line) => !isLimit(line)));
    } else {
      keep(parts.story, [...lead, ...headOf(section), ...lines]);
      lead = [];
    }
  }
  keep(parts.story, lead);
  return parts;
}
