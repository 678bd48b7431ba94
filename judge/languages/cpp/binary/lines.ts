/** Reads DWARF 4's table of lines. */
import { readBytes, readSigned, readText, readUnsigned } from './bytes.ts';

/** From this address on, code stands for this line. Line 0 is none of the user's. */
export interface Row {
  address: number;
  line: number;
  column: number;
}

const STEP = { extended: 0, copy: 1, advance: 2, line: 3, file: 4, column: 5, jump: 8, fixed: 9 };
const EXTENDED = { endSequence: 1, setAddress: 2 };

/** Whether each file, by its number, is the user's, and where the list of them ends. */
export function filesOf(bytes: Uint8Array, fileName: string): { isOwn: boolean[]; end: number } {
  const reader = { bytes, at: 15 + bytes[15] };
  while (readText(reader));
  const files = [''];
  for (let name; (name = readText(reader)); files.push(name))
    for (let field = 0; field < 3; field++) readUnsigned(reader);
  const isOwn = files.map((name) => name === fileName || name.endsWith(`/${fileName}`));
  return { isOwn, end: reader.at };
}

/** By address. Only the user's source is compiled with a table, so there is one unit. */
export function rowsOf(bytes: Uint8Array, fileName: string): Row[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [lineBase, lineRange, opcodeBase] = [view.getInt8(13), bytes[14], bytes[15]];
  const { isOwn, end: at } = filesOf(bytes, fileName);
  const reader = { bytes, at };

  const sequences: Row[][] = [[]];
  let [address, file, line, column] = [0, 1, 1, 0];
  const add = () => sequences.at(-1)!.push({ address, line: isOwn[file] ? line : 0, column });
  for (const end = 4 + view.getUint32(0, true); reader.at < end;) {
    const op = bytes[reader.at++];
    if (op >= opcodeBase) {
      address += Math.floor((op - opcodeBase) / lineRange);
      line += lineBase + ((op - opcodeBase) % lineRange);
      add();
    } else if (op === STEP.extended) {
      const { length, 0: kind } = readBytes(reader);
      if (kind === EXTENDED.setAddress) address = view.getUint32(reader.at - length + 1, true);
      if (kind !== EXTENDED.endSequence) continue;
      sequences.at(-1)!.push({ address, line: 0, column: 0 });
      sequences.push([]);
      [address, file, line, column] = [0, 1, 1, 0];
    } else if (op === STEP.copy) add();
    else if (op === STEP.advance) address += readUnsigned(reader);
    else if (op === STEP.line) line += readSigned(reader);
    else if (op === STEP.file) file = readUnsigned(reader);
    else if (op === STEP.column) column = readUnsigned(reader);
    else if (op === STEP.jump) address += Math.floor((255 - opcodeBase) / lineRange);
    else if (op === STEP.fixed) address += view.getUint16((reader.at += 2) - 2, true);
    else for (let count = bytes[15 + op]; count > 0; count--) readUnsigned(reader);
  }
  // The linker gives the functions that it drops an address past any real one.
  return sequences
    .filter((rows) => rows.some((row) => row.line > 0) && rows[0].address < 2 ** 31)
    .sort((a, b) => a[0].address - b[0].address)
    .flat();
}
