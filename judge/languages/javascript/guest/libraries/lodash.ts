import _ from 'lodash';
import type { GuestLibrary } from './library.ts';

export default {
  globals: { _ },
  require(name) {
    const [isLodash, member] = /^lodash(?:-es)?(?:[/.](\w+)(?:\.js)?)?$/.exec(name) ?? [];
    if (!isLodash) return undefined;
    // The per-method packages, such as lodash.clonedeep, spell their names in lower case.
    return member ? _.find(_.toPairs(_), ([key]) => _.toLower(key) === _.toLower(member))?.[1] : _;
  },
} satisfies GuestLibrary;
