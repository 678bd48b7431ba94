/** What stands behind the file descriptors during one case. */
import type { Pipe } from '../../../wasm/dialogue.ts';
import type { Log } from '../../../wasm/log.ts';
import { type File, type Folder, newFile } from './file-tree.ts';

export type Opened =
  | { kind: 'output' | 'log' }
  | { kind: 'file'; file: File; position: number; writes: boolean }
  | { kind: 'folder'; unlisted: [name: string, entry: File | Folder][] };

export interface Streams {
  /** By descriptor. */
  open: (Opened | undefined)[];
  /** Absent where there are no files, and none can be made. */
  root?: Folder;
  /** Absent where standard output is only a log. */
  output?: File;
  /** For an interactive problem. It takes the place of standard input, and hears the output. */
  pipe?: Pipe;
  /** The paths that stand for standard input and output, in that order. */
  namedFiles?: string[];
  /** How many bytes the output and the files that the program made take up. */
  held: number;
  log: Log;
  /** Whose line the log is in the middle of. A standard stream has no file. */
  openLine?: { file?: File };
  /** In a replay, it takes what the recorder writes. */
  record?: (bytes: Uint8Array) => void;
  tick?: (site: number, isNew: boolean) => void;
}

/** guest/recorder.py writes here, seeks to each site of a profile, and closes it to halt the run. */
export const RECORDING = 3;

/** As a process starts. */
export const standardStreams = (
  input = newFile(),
): Pick<Streams, 'open' | 'held' | 'openLine'> => ({
  open: [
    { kind: 'file', file: input, position: 0, writes: false },
    { kind: 'output' },
    { kind: 'log' },
  ],
  held: 0,
  openLine: undefined,
});
