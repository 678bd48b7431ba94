import { expose } from 'comlink';
import { judgeWithStock } from './baseline.ts';

expose(judgeWithStock);
