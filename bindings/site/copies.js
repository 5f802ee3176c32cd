// The offline copies of the site, for the page and the service worker alike. Each version has a
// cache, in which its page is stored last, so a copy that has its page is whole.
//
// The version in use is that of the oldest whole copy. To update is to delete the others. That needs
// no change of service worker, which Chromium may put off for minutes while a tab is open; so a
// worker serves later versions too, and this layout must stay as it is.
import { cachePrefix } from './addresses.js';

export class Copies {
  #site;
  #prefix;

  /** @param {string} site its URL */
  constructor(site) {
    this.#site = site;
    this.#prefix = cachePrefix(site, 'version');
  }

  /** Whole or not, the oldest first. */
  async versions() {
    const names = (await caches.keys()).filter((name) => name.startsWith(this.#prefix));
    return names.map((name) => name.slice(this.#prefix.length));
  }

  /** @param {string} version */
  open(version) {
    return caches.open(this.#prefix + version);
  }

  /** @param {string} version @param {string} name */
  file(version, name) {
    return caches.match(`${this.#site}${version}/${name}`, { cacheName: this.#prefix + version });
  }

  /** @param {string} version */
  page(version) {
    return caches.match(this.#site, { cacheName: this.#prefix + version });
  }

  async pageInUse() {
    for (const version of await this.versions()) {
      const page = await this.page(version);
      if (page) return page;
    }
    return undefined;
  }

  /** Puts a whole copy in use. The newest go first, so that no third version is ever the oldest.
   * @param {string} version */
  async use(version) {
    for (const other of (await this.versions()).reverse())
      if (other !== version) await caches.delete(this.#prefix + other);
  }
}
