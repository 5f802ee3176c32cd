// The plainest host of static files: no compression, and no header but a file's type and length.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SITE = process.env.SITE ?? fileURLToPath(new URL('../../build/site', import.meta.url));

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.webmanifest': 'application/manifest+json',
};

export class StaticHost {
  /** Each answer so far, as `{ name, status, bytes }`. The name is the path after the prefix. */
  sent = [];
  /** While this is set, every connection is cut. */
  isRefusing = false;
  /** Called with a name before each answer. It may wait, and may return `{ status, type, body }` to
   * be sent in place of the file. */
  intercept = () => {};
  /** More folders to serve, by their prefixes. */
  others = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  /** `folder` may be changed at any time. The prefix begins and ends with a slash. */
  constructor(folder = SITE, prefix = '/some/path/') {
    Object.assign(this, { folder, prefix });
  }

  /** Listens on a free port. The site is then at `url`. */
  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.port = this.#server.address().port;
    this.url = `http://127.0.0.1:${this.port}${this.prefix}`;
    return this;
  }

  async stop() {
    this.#server.close();
    this.#server.closeAllConnections();
    await once(this.#server, 'close');
  }

  /** The bytes of all the bodies so far. */
  get bytesSent() {
    return this.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  async #answer(request, response) {
    if (this.isRefusing) return request.socket.destroy();
    const { pathname } = new URL(request.url, this.url); // which resolves any ".."
    const [prefix = '', folder] =
      [...this.others, [this.prefix, this.folder]].find(([start]) => pathname.startsWith(start)) ??
      [];
    const name = pathname.slice(prefix.length) || 'index.html';
    const answer = (await this.intercept(name)) ?? (await fileAnswer(request.method, folder, name));
    const { status = 200, type = 'text/html', body = '' } = answer;
    const bytes = Buffer.byteLength(body);
    this.sent.push({ name, status, bytes });
    response.writeHead(status, { 'Content-Type': type, 'Content-Length': bytes }).end(body);
  }
}

async function fileAnswer(method, folder, name) {
  if (method !== 'GET') return { status: 405 };
  const body = folder && (await readFile(join(folder, name)).catch(() => null));
  if (!body) return { status: 404, body: '<h1>Not found</h1>' };
  return { type: TYPES[extname(name)] ?? 'application/octet-stream', body };
}
