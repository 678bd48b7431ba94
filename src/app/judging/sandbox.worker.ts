import { expose } from 'comlink';
import { createWorkerApi } from '../../../judge/sandbox/worker-api.ts';

expose(createWorkerApi());
