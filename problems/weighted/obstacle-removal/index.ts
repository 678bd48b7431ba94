import cases from './cases.ts';
import definition from './definition.ts';
import lock from './lock.json';
import programs from './programs.ts';
import statement from './statement.md?raw';

export default { ...definition, ...cases, ...programs, statement, lock };
