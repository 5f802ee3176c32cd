// The worker that holds the service, for the tab that leads.
import { ServiceRunner } from './service-runner.js';

const runner = new ServiceRunner((message) => postMessage(message));
addEventListener('message', ({ data }) => runner.receive(data));
runner.run();
