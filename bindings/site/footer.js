// The line under the screens that have no board: whether the site works offline, the licences, and
// the offer of a new version.
import { workButton } from '../../web/shared/dialog.js';
import { html, setText } from '../../web/shared/dom.js';
import { isAwayFromBoard } from './updates.js';

/** @param {import('./updates.js').Updates} updates */
export function addFooter(updates) {
  const state = html('span');
  const href = new URL('licences.txt', import.meta.url).href;
  const update = workButton('Update', () => updates.accept());
  const offer = html('p', { class: 'offer', hidden: true }, 'A new version is ready.', update);
  const about = html('p', {}, state, html('a', { href, target: '_blank' }, 'Licences'));
  const footer = html('footer', { class: 'site-footer', hidden: true }, about, offer);
  const main = /** @type {HTMLElement} */ (document.querySelector('main'));
  main.after(footer);

  let latest = 0;
  async function show() {
    const turn = ++latest;
    if (!isAwayFromBoard()) return void (footer.hidden = true);
    const [text, isOnOffer] = await Promise.all([updates.offlineState(), updates.isOnOffer()]);
    if (turn !== latest) return;
    setText(state, text);
    offer.hidden = !isOnOffer;
    footer.classList.toggle('has-offer', isOnOffer);
    footer.hidden = false;
  }

  // Nothing is fetched for later until the first screen is there.
  let hasBegun = false;
  new MutationObserver(() => {
    if (!hasBegun) begin();
    show();
  }).observe(main, { childList: true });

  function begin() {
    hasBegun = true;
    updates.onChange = show;
    updates.look();
    addEventListener('online', () => updates.look());
    addEventListener('focus', show); // another window may have closed
    // An installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => document.hidden || updates.look());
  }
}
