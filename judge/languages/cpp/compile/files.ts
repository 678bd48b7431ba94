/** The compiler's files. The shim's own copy a file at each read and write, which took longer than compiling. */
import { Directory, File, OpenFile, wasi } from '@bjorn3/browser_wasi_shim';

export type Files = Record<string, Uint8Array | string>;

class Opened extends OpenFile {
  override fd_pread(size: number, offset: bigint) {
    return { ret: 0, data: this.file.data.subarray(Number(offset), Number(offset) + size) };
  }

  override fd_pwrite(bytes: Uint8Array, offset: bigint) {
    const { data, readonly } = this.file;
    if (readonly) return { ret: wasi.ERRNO_BADF, nwritten: 0 };
    const end = Math.max(data.length, Number(offset) + bytes.length);
    const isRoomy = end <= data.buffer.byteLength;
    this.file.data = new Uint8Array(isRoomy ? data.buffer : new ArrayBuffer(2 * end), 0, end);
    if (!isRoomy) this.file.data.set(data);
    this.file.data.set(bytes, Number(offset));
    return { ret: 0, nwritten: bytes.length };
  }

  override fd_write(bytes: Uint8Array) {
    const written = this.fd_pwrite(bytes, this.file_pos);
    this.file_pos += BigInt(written.nwritten);
    return written;
  }
}

/** With no contents, it is there to be written. */
export class MemoryFile extends File {
  constructor(contents?: Uint8Array) {
    super([], { readonly: !!contents });
    if (contents) this.data = contents;
  }

  override path_open() {
    return { ret: 0, fd_obj: new Opened(this) };
  }
}

const encoder = new TextEncoder();

export function directoryOf(files: Files): Directory {
  const root = new Directory([]);
  for (const [path, contents] of Object.entries(files)) {
    const names = path.split('/');
    const folder = names.slice(0, -1).reduce((above, name) => {
      if (!above.contents.has(name))
        above.contents.set(name, Object.assign(new Directory([]), { parent: above }));
      return above.contents.get(name) as Directory;
    }, root);
    const data = typeof contents === 'string' ? encoder.encode(contents) : contents;
    folder.contents.set(names.at(-1)!, new MemoryFile(data));
  }
  return root;
}
