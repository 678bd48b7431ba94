declare module 'virtual:engine-files' {
  export interface Part {
    url: string;
    size: number;
  }
  /** The parts of a packed file are one gzip stream. */
  const files: Record<string, { isPacked: boolean; parts: Part[] }>;
  export default files;
}

declare module 'virtual:python-names' {
  const vocabulary: {
    /** The module of each name that needs no import. */
    names: Record<string, string>;
    builtins: string[];
    /** Of each supplied module. */
    members: Record<string, string[]>;
    /** Of strings and collections. */
    methods: string[];
  };
  export default vocabulary;
}

/** The parts of the File System Access API that only some browsers have. */
interface Window {
  showDirectoryPicker(options: {
    id: string;
    mode: 'readwrite';
  }): Promise<FileSystemDirectoryHandle>;
}

interface FileSystemHandle {
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}
