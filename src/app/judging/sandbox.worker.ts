import { expose } from 'comlink';
import { createWorkerApi } from '../../../judge/languages/worker-api.ts';
import { browserStack } from '../../../judge/wasm/stacks.ts';

expose(createWorkerApi(browserStack()));
