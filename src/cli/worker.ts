import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { createWorkerApi } from '../../judge/languages/worker-api.ts';

expose(createWorkerApi('large'), nodeEndpoint(parentPort!));
