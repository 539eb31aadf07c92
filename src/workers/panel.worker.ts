import './base/zod-without-eval.ts';
import { expose } from 'comlink';
import type { OneWay } from '../bridge/worker-api.ts';
import { PanelWorker } from './app/panel-worker.ts';

const panel = new PanelWorker((output) => postMessage({ output } satisfies OneWay));
addEventListener('message', ({ data }: MessageEvent<OneWay>) => {
  if ('hostBatch' in data) panel.receive(data.hostBatch);
});
expose(panel);
