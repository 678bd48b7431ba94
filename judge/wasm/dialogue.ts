/** The judge's side of an interactive case. It knows no language. See docs/interactive.md. */
import { clip, numeral } from '../base/text.ts';

/** What an interactor does on hearing a line, or before the first. */
export type Turn = { said: string } & (
  { kind: 'goes-on' | 'accepts' } | { kind: 'rejects' | 'fails'; why: string }
);

export type Interactor = (secret: string) => { opening: Turn; answer(line: string): Turn };

export interface DialogueLine {
  from: 'program' | 'judge';
  text: string;
  /** Its place in the whole dialogue, from 1. */
  number: number;
}

/** `rejected` is about the last line. `failed` is the interactor's own fault. */
export type DialogueEnd =
  { kind: 'accepted' } | { kind: 'rejected' | 'stalled' | 'unfinished' | 'failed'; why: string };

export interface Dialogue {
  /** Of a long one, the first and the last. */
  lines: DialogueLine[];
  /** How many of the program's lines got a reply. */
  questions: number;
  end: DialogueEnd;
}

/** A program's standard streams, for one run. */
export interface Conversation {
  write(text: string): void;
  /** Whole lines, or '' at the end of input. Nothing if the program would wait for ever, and must be ended. */
  read(): string | undefined;
  /** Call it once the program's buffers have been flushed. */
  close(): Dialogue;
}

const KEPT = { first: 70, last: 30, characters: 300 };
const MOST_LINES = 1e6;

const STALLS = {
  unflushed:
    'The program waits for a reply, but its last output is still in a buffer, so the judge has not seen it. Flush after each question.',
  unended:
    'The program waits for a reply, but has not ended its line. Print a line break after each question.',
  silent:
    'The program waits for input, while the judge waits for a line from it. Read only what the judge has said so far, and never to the end of the input.',
};

export function converse(interactor: Interactor, secret: string): Conversation {
  const { opening, answer } = interactor(secret);
  const lines: DialogueLine[] = [];
  let [count, questions, unread, unended] = [0, 0, '', ''];
  let end: DialogueEnd | undefined;

  function note(from: DialogueLine['from'], text: string): void {
    lines.push({ from, text: clip(text, KEPT.characters), number: ++count });
    if (lines.length > KEPT.first + KEPT.last) lines.splice(KEPT.first, 1);
  }

  function take(turn: Turn): void {
    for (const text of turn.said.split('\n').slice(0, -1)) note('judge', text);
    unread += turn.said;
    if (turn.kind === 'accepts') end = { kind: 'accepted' };
    if (turn.kind === 'rejects') end = { kind: 'rejected', why: turn.why };
    if (turn.kind === 'fails') end = { kind: 'failed', why: turn.why };
  }

  function hear(raw: string): void {
    const line = raw.trim();
    if (!line || (end && end.kind !== 'accepted')) return;
    note('program', line);
    if (end) end = { kind: 'rejected', why: 'The program went on printing after its answer.' };
    else if (count > MOST_LINES)
      end = { kind: 'rejected', why: `A dialogue may have at most ${numeral(MOST_LINES)} lines.` };
    else {
      const turn = answer(line);
      // What follows a broken rule would hide the line that broke it.
      take(turn.kind === 'rejects' ? { ...turn, said: '' } : turn);
      if (turn.said && turn.kind === 'goes-on') questions++;
    }
  }

  take(opening);
  return {
    write(text) {
      if (end?.kind === 'stalled' && text.trim()) end = { ...end, why: STALLS.unflushed };
      const [first, ...others] = text.split('\n');
      unended += first;
      for (const next of others) {
        hear(unended);
        unended = next;
      }
    },
    read() {
      if (!unread)
        end ??= { kind: 'stalled', why: unended.trim() ? STALLS.unended : STALLS.silent };
      if (end && end.kind !== 'accepted') return undefined;
      const text = unread;
      unread = '';
      return text;
    },
    close() {
      hear(unended);
      end ??= { kind: 'unfinished', why: 'The program ended before the judge had its answer.' };
      return { lines, questions, end };
    },
  };
}

/** The same, for a program that reads and writes bytes. `stop` ends the program. */
export function pipeOf(conversation: Conversation, stop: () => never) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  let unread = new Uint8Array();
  return {
    write: (bytes: Uint8Array): void => conversation.write(decoder.decode(bytes, { stream: true })),
    read(most: number): Uint8Array {
      if (unread.length === 0) unread = encoder.encode(conversation.read() ?? stop());
      const piece = unread.subarray(0, most);
      unread = unread.subarray(piece.length);
      return piece;
    },
  };
}

export type Pipe = ReturnType<typeof pipeOf>;
