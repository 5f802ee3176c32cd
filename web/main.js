// Shows the screen that the address names: #/game/ID is gameScreen([ID]).
import { gameScreen } from './screens/game.js';
import { gamesScreen } from './screens/games.js';
import { homeScreen } from './screens/home.js';
import { joinScreen, seatScreen } from './screens/join.js';
import { button, html, put } from './shared/dom.js';
import { iconButton } from './shared/icons.js';
import { recall, remember } from './shared/memory.js';
import { sentence } from './shared/words.js';

/** @type {Map<string, ScreenMaker>} */
const SCREENS = new Map([
  ['', homeScreen],
  ['game', gameScreen],
  ['games', gamesScreen],
  ['join', joinScreen],
  ['seat', seatScreen],
  ['learn', async (...given) => (await import('./screens/learn.js')).learnScreen(...given)],
  [
    'problems',
    async (...given) => (await import('./screens/problems.js')).problemsScreen(...given),
  ],
  ['set', async (...given) => (await import('./screens/set.js')).setScreen(...given)],
  ['studies', async (...given) => (await import('./screens/studies.js')).studiesScreen(...given)],
  ['study', async (...given) => (await import('./screens/study.js')).studyScreen(...given)],
  ['host', async (...given) => (await import('./screens/host.js')).hostScreen(...given)],
]);

const SECTIONS = new Map([
  ['problems', 'learn'],
  ['study', 'studies'],
]);

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
let leaving = new AbortController();

/** @param {unknown} error @returns {Page} */
function faultPage(error) {
  const title = 'This cannot be shown';
  const ways = [
    button('Try again', route),
    html('a', { class: 'button', href: '#/' }, 'Start a game'),
  ];
  const words = [html('h1', {}, title), html('p', {}, sentence(error))];
  return {
    title,
    content: html(
      'div',
      { class: 'page slim card stack' },
      ...words,
      html('div', { class: 'buttons' }, ...ways),
    ),
  };
}

/** @param {string} name */
function markNavigation(name) {
  for (const link of document.querySelectorAll('nav a')) {
    const target = link.getAttribute('href');
    link.setAttribute(
      'aria-current',
      target === `#/${SECTIONS.get(name) ?? name}` ? 'page' : 'false',
    );
    link.toggleAttribute('hidden', target === '#/host' && !recall('host', ''));
  }
}

async function route() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  // Punctuation that a chat program took for part of the link is no part of any address.
  const [name, ...words] = location.hash.replace(/^#\/?|[.,;:!?)>/]+$/g, '').split('/');
  const screen = SCREENS.get(name) ?? (() => Promise.reject('there is no such page'));
  const page = await screen(words, signal).catch(faultPage);
  if (signal.aborted) return;
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  const isFirst = !main.querySelector(':scope > :not(noscript)');
  put(main, page.content);
  document.title = `${page.title} · tengen`;
  markNavigation(name);
  scrollTo(0, 0);
  if (!isFirst || page.focus) (page.focus ?? main).focus({ preventScroll: true });
}

/** A button for a preference with two states.
 * @param {() => boolean} isOn @param {(on: boolean) => void} set
 * @param {(on: boolean) => Parameters<typeof iconButton>[0]} iconFor @param {(on: boolean) => string} labelFor
 */
function toggle(isOn, set, iconFor, labelFor) {
  const element = iconButton(iconFor(isOn()), labelFor(isOn()), () => {
    set(!isOn());
    const next = toggle(isOn, set, iconFor, labelFor);
    element.replaceWith(next);
    next.focus();
  });
  return element;
}

const { dataset } = document.documentElement;
document.getElementById('switches')?.append(
  toggle(
    () => recall('sound', true),
    (on) => remember('sound', on),
    (on) => (on ? 'sound' : 'silence'),
    (on) => `Turn the sound ${on ? 'off' : 'on'}`,
  ),
  toggle(
    () => dataset.theme === 'dark',
    (dark) => remember('theme', (dataset.theme = dark ? 'dark' : 'light')),
    (dark) => (dark ? 'sun' : 'moon'),
    (dark) => `Use the ${dark ? 'light' : 'dark'} theme`,
  ),
);

addEventListener('hashchange', route);
route();
