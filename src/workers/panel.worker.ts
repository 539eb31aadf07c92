import './base/zod-without-eval.ts';
import { expose } from 'comlink';
import { PanelWorker } from './app/panel-worker.ts';

expose(new PanelWorker());
