/** Vite's own list covers one bundle, and so would leave out the workers and what runs in the sandbox. */
import type { Plugin } from 'vite';
import { licenceList, noticeOfPackage, packageOf } from './list.ts';
import type { Notice } from './notices.ts';

/** Workers and guests are builds of their own, which end before the one that they are part of. */
const bundled = new Set<string>();

/** Every build, inner or outer, needs this. It comes before Vite drops the chunks that hold only styles. */
export const notePackages = (): Plugin => ({
  name: 'frontier:packages',
  renderChunk(_code, { moduleIds }) {
    for (const folder of moduleIds.map(packageOf)) if (folder) bundled.add(folder);
  },
});

/** Writes `licences.txt`, with `others` and then every package that was bundled. */
export const licencesPlugin = (others: Notice[]): Plugin => ({
  name: 'frontier:licences',
  generateBundle() {
    const packages = new Map([...bundled].map(noticeOfPackage).map((one) => [one.name, one]));
    const sorted = [...packages.keys()].sort().map((name) => packages.get(name)!);
    const source = licenceList([...others, ...sorted]);
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
  },
});
