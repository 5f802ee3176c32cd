// Watching and disturbing the requests of one tab, whether they go over HTTP or to a worker.
//
// A request is named by the end of its path, with or without the query; the empty name stands for all.
// `route(name, handler, {times})` is Playwright's, and the latest that fits is used. A handler may call
// `continue()`, `fetch()`, `fulfill()`, `abort()` and `request().postDataJSON()`.
// `answers(name)` gives a list that grows by a `{status, json}` for each answer from then on.

const fits = (name, path) =>
  !name || [path, path.split('?')[0]].some((form) => `/${form}`.endsWith(`/${name}`));

export class HttpRequests {
  #page;
  #matchers = new Map();
  #intercepting;

  constructor(page) {
    this.#page = page;
  }

  /** Always the same function for a name, since Playwright finds a route by it. */
  #matcher(name) {
    const matches = ({ pathname, search }) =>
      pathname.includes('/api/') && fits(name, pathname + search);
    if (!this.#matchers.has(name)) this.#matchers.set(name, matches);
    return this.#matchers.get(name);
  }

  /** Playwright turns interception off when the last route expires, without waiting for that, and a
   * request can then slip past a route that is added at once. So one that fits nothing stays. */
  async route(name, handler, options) {
    this.#intercepting ??= this.#page.route(
      () => false,
      () => {},
    );
    await this.#intercepting;
    return this.#page.route(this.#matcher(name), handler, options);
  }

  unroute(name) {
    return this.#page.unroute(this.#matcher(name));
  }

  async answers(name) {
    const answers = [];
    this.#page.on('response', async (response) => {
      if (!this.#matcher(name)(new URL(response.url()))) return;
      const json = await response.json().catch(() => null); // the tab may have gone
      if (json) answers.push({ status: response.status(), json });
    });
    return answers;
  }
}

/** Runs in the page, and has each request of its backend decided by `decideRequest()`. */
function divertRequests({ DeviceBackend }) {
  const { fetch } = DeviceBackend.prototype;
  window.requestSenders = new Map();
  DeviceBackend.prototype.fetch = async function (path, request) {
    const id = crypto.randomUUID();
    window.requestSenders.set(id, async () => {
      const response = await fetch.call(this, path, request);
      const { status, headers } = response;
      return { status, headers: [...headers], text: await response.text() };
    });
    const { body, signal } = request;
    const answer = await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      window.decideRequest(id, path, typeof body === 'string' ? body : null).then(resolve);
    });
    if (!answer) throw new TypeError('the test has cut this request');
    return new Response(answer.text, answer);
  };
}

// Playwright loses a function if two tabs of a context are given their first at once.
let exposing = Promise.resolve();

/** A tab's requests go their own way until a test first asks about them. */
export class WorkerRequests {
  #page;
  #backendUrl;
  #routes = [];
  #watchers = [];
  #diverted;

  constructor(page, backendUrl) {
    [this.#page, this.#backendUrl] = [page, backendUrl];
  }

  /** In the page that is open, and in later ones before their first request. */
  async #divert() {
    const [page, url] = [this.#page, JSON.stringify(this.#backendUrl)];
    const expose = () => page.exposeFunction('decideRequest', this.#decide.bind(this));
    await (exposing = exposing.then(expose, expose));
    await page.route('**/main.js', async (route) => {
      const response = await route.fetch();
      const first = `import * as backendModule from ${url}; (${divertRequests})(backendModule);`;
      await route.fulfill({ response, body: first + (await response.text()) });
    });
    if (page.url() !== 'about:blank') await page.evaluate(`import(${url}).then(${divertRequests})`);
  }

  async #decide(id, path, body) {
    const route = this.#routes.find(({ name, times }) => times && fits(name, path));
    if (route) route.times--;
    // It fails if the page has gone, and then so has the request.
    const send = () =>
      this.#page.evaluate((id) => window.requestSenders.get(id)(), id).catch(() => null);
    const answer = await (route ? answerBy(route.handler, send, body) : send());
    for (const { name, answers } of this.#watchers)
      if (answer && fits(name, path))
        answers.push({ status: answer.status, json: JSON.parse(answer.text) });
    return answer;
  }

  async route(name, handler, { times = Infinity } = {}) {
    this.#routes.unshift({ name, handler, times });
    await (this.#diverted ??= this.#divert());
  }

  async unroute(name) {
    this.#routes = this.#routes.filter((route) => route.name !== name);
  }

  async answers(name) {
    const answers = [];
    this.#watchers.push({ name, answers });
    await (this.#diverted ??= this.#divert());
    return answers;
  }
}

/** What a handler of routes makes of a request: an answer, or null for none. */
const answerBy = (handler, send, body) =>
  new Promise((resolve) =>
    handler({
      request: () => ({ postDataJSON: () => JSON.parse(body) }),
      continue: async () => resolve(await send()),
      abort: async () => resolve(null),
      async fetch() {
        const answer = await send();
        return { answer, json: async () => JSON.parse(answer.text) };
      },
      fulfill: async ({ response, status = 200, json }) =>
        resolve(response?.answer ?? { status, text: JSON.stringify(json) }),
    }),
  );
