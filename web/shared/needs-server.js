// What the static site says in place of what takes two devices.
import { codeOf } from './api.js';
import { backend } from './backend.js';
import { div, html, link, paragraph, titledPage } from './dom.js';

/** @param {string} subject what needs a server, in the singular */
export const serverNote = (subject) =>
  html(
    'p',
    { class: 'note' },
    `${subject} needs a server, and this site runs on your device alone. Install tengen on a computer, run `,
    html('code', {}, 'tengen serve'),
    ', and let everyone open the address that it prints.',
  );

/** @param {string} title @param {Child[]} parts */
const deadEnd = (title, ...parts) =>
  titledPage(
    title,
    'slim card',
    ...parts,
    div('buttons', link('#/', 'Play', 'button primary'), link('#/studies', 'Study', 'button')),
  );

/** In place of a screen that only a server has. @param {string} subject @param {ScreenMaker} screen
 * @returns {ScreenMaker} */
export const onServer =
  (subject, screen) =>
  async (...given) =>
    backend.isLocal ? deadEnd('This needs a server', serverNote(subject)) : screen(...given);

const ASK_FOR_LINK = 'Press Share there for a link that holds all of it.';

/** By the code of the refusal: what is missing, how to get it, and what a server would add.
 * @type {Record<string, string[] | undefined>} */
const MISSING = {
  'no-game': ['game', ASK_FOR_LINK, 'Playing or watching from another device'],
  'no-study': ['study', ASK_FOR_LINK],
  'no-set': ['set of problems', 'Add its files to a set of your own.', 'A link for pupils'],
};

/** The page for an address that may have been copied from another device, if that is the error.
 * @param {unknown} error */
export function elsewherePage(error) {
  const missing = backend.isLocal && MISSING[codeOf(error)];
  if (!missing) return null;
  const [noun, advice, subject] = missing;
  return deadEnd(
    `This ${noun} is not in this browser`,
    paragraph(`It has been deleted, or the address works only where it was made. ${advice}`),
    subject && serverNote(subject),
  );
}
