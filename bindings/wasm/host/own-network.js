// One of KataGo's networks that the user has chosen in place of the built-in one, and the route
// `network`: a GET describes it, a POST of a file replaces it, and a POST of nothing drops it.
import { jsonAnswer, outOfMemory, refusal } from './answers.js';
import { reasonOf, resultOf } from './database.js';

export class OwnNetwork {
  /** Null for the built-in network. @type {(NetworkFacts & {isStored: boolean}) | null} */
  facts = null;
  /** @type {Promise<Uint8Array | undefined> | null} */
  #model = null;
  #database;

  /** @param {import('./database.js').Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** Where the store cannot be read, it holds no network. @param {string} key */
  #read(key) {
    return this.#database
      .transact('readonly', ({ files }) => resultOf(files.get(key)))
      .catch(() => undefined);
  }

  async open() {
    const stored = await this.#read('network-facts');
    if (stored && !this.facts) this.facts = { ...stored, isStored: true };
  }

  /** Its bytes, which are read only when a search first needs them. Null if they cannot be, and
   * undefined for the built-in network. */
  async model() {
    if (!this.facts) return undefined;
    const model = await (this.#model ??= this.#read('network'));
    if (!model) this.#model = null;
    return model ?? null;
  }

  /** @param {ServiceRequest} request @param {import('./job-pool.js').JobPool} pool */
  async answer({ method, body }, pool) {
    if (method === 'GET') return jsonAnswer(200, { network: this.facts });
    const described = body.length ? await pool.run({ ownModel: body }) : 'null';
    if (!described) return outOfMemory();
    const facts = JSON.parse(described);
    if (facts?.error) return refusal(400, 'invalid', facts.error);
    const failure = await this.#database
      .transact('readwrite', async ({ files }) => {
        files.clear();
        if (!facts) return;
        files.put(facts, 'network-facts');
        files.put(body, 'network');
      })
      .then(() => null, reasonOf);
    this.facts = facts && { ...facts, isStored: !failure };
    this.#model = facts && Promise.resolve(body);
    return jsonAnswer(200, { network: this.facts, failure });
  }
}
