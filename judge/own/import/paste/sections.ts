/** Cuts a statement at its labels, and tells its examples from the description of their format. */
import { isProse, type Label, labelOf } from './labels.ts';
import { type Line, plainLine } from './lines.ts';

export interface Section {
  /** `story` is all that is neither an example nor its limits. */
  name: Label['name'] | 'story';
  label?: Label;
  /** The line that holds the label. */
  head?: Line;
  lines: Line[];
}

export const isBlank = ({ text }: Line): boolean => text.trim() === '';

/** With what follows the label on its own line. */
export const contentOf = ({ label, lines }: Section): Line[] =>
  label?.rest ? [plainLine(label.rest), ...lines] : lines;

/** A whole example may have been run into one line. */
function apart(line: Line): Line[] {
  const isRunOn =
    line.kind !== 'code' && /^\s*(?:Example \d+: *Input|Input|Output):/.test(line.text);
  const pieces = isRunOn ? line.text.split(/(?<=\S) *(?=(?:Input|Output|Explanation): )/) : [];
  return pieces.length > 1 ? pieces.map(plainLine) : [line];
}

/** Text that is indented along with its label is not meant to start with spaces. */
function unindented(line: Line, head: Line | undefined): Line {
  const [indent] = /^\s*/.exec(head?.text ?? '')!;
  return line.kind === 'plain' && line.text.startsWith(indent)
    ? { ...line, text: line.text.slice(indent.length) }
    : line;
}

function opensWithProse(section: Section): boolean {
  const first = contentOf(section).find((line) => !isBlank(line));
  return !!first && first.kind !== 'code' && isProse(first.text);
}

/** The place of the first example's input. */
function firstExample(sections: Section[]): number {
  const marked = sections.findIndex((section, at) => {
    if (section.name === 'samples') return true;
    if (section.name !== 'input') return false;
    const before = sections[at - 1];
    const isAnnounced =
      before.name === 'example' && (before.lines.every(isBlank) || !opensWithProse(section));
    return section.label!.isOfSample || isAnnounced || /^\w+ *=/.test(section.label!.rest);
  });
  return marked >= 0
    ? marked
    : sections.findLastIndex((section) => section.name === 'input' && opensWithProse(section)) + 1;
}

export function sectionsOf(lines: Line[]): Section[] {
  const sections: Section[] = [{ name: 'story', lines: [] }];
  for (const line of lines.flatMap(apart)) {
    const label = line.kind === 'code' ? undefined : labelOf(line.text);
    if (label) sections.push({ name: label.name, label, head: line, lines: [] });
    else if (line.kind === 'code' || !/^(?:copy ?)+$/i.test(line.text.trim()))
      sections.at(-1)!.lines.push(unindented(line, sections.at(-1)!.head));
  }
  const first = firstExample(sections);
  let hasInput = false;
  return sections.map((section, at): Section => {
    const { name } = section;
    const isData = at >= first && (name === 'input' || (name === 'output' && hasInput));
    if (name === 'input' || name === 'output') hasInput = isData && name === 'input';
    const isStory =
      name === 'example' ? at < first - 1 : (name === 'input' || name === 'output') && !isData;
    return isStory ? { ...section, name: 'story' } : section;
  });
}
