// What answers the page's requests: a server, or the same service in a worker on this device.

/**
 * @typedef {object} Backend
 * @property {boolean} isLocal whether it is on this device, where nobody else can reach it
 * @property {(path: string, request: BackendRequest) => Promise<Response>} fetch takes what follows
 *   "api/", and rejects if there is no answer
 * @property {(topic: Topic | null, onEvent: (event: StreamEvent) => void) => void} follow
 *   subscribes this tab to one game or study in place of the last, or to none
 */

/** @typedef {{method: 'GET' | 'POST', body?: string | Blob, token?: string, signal?: AbortSignal}} BackendRequest */

/** @type {Backend} */
export let backend;

/** @param {Backend} chosen */
export function setBackend(chosen) {
  backend = chosen;
}
