// Shows the screen that the address names: #/game/ID is gameScreen([ID]).
import { sharedShapes } from './board/shapes.js';
import { migratePupilSecret } from './problems/pupil.js';
import { gameScreen } from './screens/game.js';
import { gamesScreen } from './screens/games.js';
import { homeScreen } from './screens/home.js';
import { joinScreen, seatScreen } from './screens/join.js';
import { api } from './shared/api.js';
import { setBackend } from './shared/backend.js';
import { button, div, link, paragraph, setChildren, titledPage } from './shared/dom.js';
import { afterReconnect } from './shared/errors.js';
import { iconButton } from './shared/icons.js';
import { elsewherePage, onServer } from './shared/needs-server.js';
import { load, loadAll, store } from './shared/storage.js';
import { sentence } from './shared/wording.js';

/** A browser remembers that a module failed to load, and only a reload makes it try again. */
let needsReload = false;

/** A screen whose module is loaded when it is first shown.
 * @template {string} Name @param {() => Promise<Record<Name, ScreenMaker>>} importModule @param {Name} name
 * @returns {ScreenMaker} */
const lazy =
  (importModule, name) =>
  async (...given) => {
    const module = await importModule().catch(async () => {
      needsReload = true;
      await api('server', { once: true }); // which says why, if the server cannot be reached
      throw new Error('a part of the page could not be loaded');
    });
    return module[name](...given);
  };

/** @type {Map<string, ScreenMaker>} */
const SCREENS = new Map([
  ['', homeScreen],
  ['game', gameScreen],
  ['games', gamesScreen],
  ['join', onServer('A game by link', joinScreen)],
  ['seat', seatScreen],
  ['coach', lazy(() => import('./screens/coach.js'), 'coachScreen')],
  ['learn', lazy(() => import('./screens/learn.js'), 'learnScreen')],
  ['problems', lazy(() => import('./screens/problems.js'), 'problemsScreen')],
  ['daily', lazy(() => import('./screens/daily.js'), 'dailyScreen')],
  ['set', lazy(() => import('./screens/set.js'), 'setScreen')],
  ['studies', lazy(() => import('./screens/studies.js'), 'studiesScreen')],
  ['study', lazy(() => import('./screens/study.js'), 'studyScreen')],
  ['collections', lazy(() => import('./screens/collections.js'), 'collectionsScreen')],
  ['print', lazy(() => import('./screens/print.js'), 'printScreen')],
  ['mistakes', lazy(() => import('./screens/mistakes.js'), 'mistakesScreen')],
  ['open', lazy(() => import('./screens/open.js'), 'openScreen')],
  [
    'host',
    onServer(
      'The host’s page',
      lazy(() => import('./screens/host.js'), 'hostScreen'),
    ),
  ],
]);

const SECTIONS = new Map([
  ['problems', 'learn'],
  ['mistakes', 'games'],
  ['daily', 'coach'],
  ['collections', 'studies'],
  ['open', 'studies'],
  ['print', 'studies'],
  ['study', 'studies'],
]);

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
let leaving = new AbortController();

/** @param {unknown} error @param {AbortSignal} signal @returns {Page} */
function errorPage(error, signal) {
  const tryAgain = () => (needsReload ? location.reload() : route());
  afterReconnect(error, () => signal.aborted || tryAgain());
  const buttons = div(
    'buttons',
    button('Try again', tryAgain),
    link('#/', 'Start a game', 'button'),
  );
  return titledPage('This cannot be shown', 'slim card', paragraph(sentence(error)), buttons);
}

/** @param {string} name */
function markNavigation(name) {
  for (const item of document.querySelectorAll('nav a')) {
    const target = item.getAttribute('href');
    const isCurrent = target === `#/${SECTIONS.get(name) ?? name}`;
    item.setAttribute('aria-current', isCurrent ? 'page' : 'false');
    item.toggleAttribute('hidden', target === '#/host' && !load('host', ''));
  }
}

async function route() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  // Punctuation that a chat program took for part of the link is no part of any address.
  const [name, ...words] = location.hash.replace(/^#\/?|[.,;:!?)>/]+$/g, '').split('/');
  const screen = SCREENS.get(name) ?? (() => Promise.reject('there is no such page'));
  main.setAttribute('aria-busy', 'true');
  const page = await screen(words, signal).catch(
    (error) => elsewherePage(error) ?? errorPage(error, signal),
  );
  if (signal.aborted) return;
  main.removeAttribute('aria-busy');
  const isFirst = !main.hasChildNodes();
  // Dialogs go with the screen that is left. One from before the first screen belongs to none.
  if (!isFirst) for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  setChildren(main, page.content);
  document.title = `${page.title} · tengen`;
  markNavigation(name);
  scrollTo(0, 0);
  if (!isFirst || page.focus) (page.focus ?? main).focus({ preventScroll: true });
}

/** A button for a preference with two states.
 * @param {boolean} isOn @param {(on: boolean) => void} set
 * @param {(on: boolean) => [Parameters<typeof iconButton>[0], string]} lookOf its icon and label */
function toggle(isOn, set, lookOf) {
  const element = iconButton(...lookOf(isOn), () => {
    set(!isOn);
    const next = toggle(!isOn, set, lookOf);
    element.replaceWith(next);
    next.focus();
  });
  return element;
}

const { dataset } = document.documentElement;

function addSwitches() {
  document.getElementById('switches')?.append(
    toggle(
      load('sound', true),
      (on) => store('sound', on),
      (on) => (on ? ['sound', 'Turn the sound off'] : ['silence', 'Turn the sound on']),
    ),
    toggle(
      dataset.theme === 'dark',
      (dark) => store('theme', (dataset.theme = dark ? 'dark' : 'light')),
      (dark) => (dark ? ['sun', 'Use the light theme'] : ['moon', 'Use the dark theme']),
    ),
  );
}

/** @param {import('./shared/backend.js').Backend} backend */
export function startPage(backend) {
  addSwitches();
  if ('tooOld' in dataset) return;
  setBackend(backend);
  document.body.append(sharedShapes());
  migratePupilSecret();
  addEventListener('hashchange', route);
  route();
  if (loadAll('edit').length)
    import('./study/outbox.js').then(
      ({ sendAllEdits }) => sendAllEdits(),
      () => (needsReload = true),
    );
}
