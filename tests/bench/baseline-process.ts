import { readFileSync } from 'node:fs';
import { judgeWithStock } from './baseline.ts';

await judgeWithStock(JSON.parse(readFileSync(0, 'utf8')));
