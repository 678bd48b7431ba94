import { expose } from 'comlink';
import { createWorkerApi } from '../../../judge/languages/worker-api.ts';

expose(createWorkerApi());
