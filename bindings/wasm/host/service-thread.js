// The worker that holds the service, for the tab that leads.
import { ServiceRunner } from './service-runner.js';

const runner = new ServiceRunner((message) => postMessage(message));
addEventListener('message', ({ data }) => data.type === 'from-job' || runner.receive(data));
runner.run();
