import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { logWarnings } from '../log.ts';
import { serveBackend } from './backend.ts';

const gateway = await serveBackend(parentPort as MessagePort, workerData);
logWarnings((message) => gateway.log('warn', {}, message));
