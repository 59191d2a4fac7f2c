import { parentPort, workerData } from 'node:worker_threads';
import type { WatchMessage } from './changes.js';
import { Tree } from './tree.js';

const send = (message: WatchMessage): void => parentPort?.postMessage(message);
const tree = new Tree(workerData, () => send('busy'));

// The host asks again only after an answer.
parentPort?.on('message', async () => send(await tree.changes()));
