// Offering a study, a position or a game as a link that holds it.
import { api } from '../shared/api.js';
import { radioGroup } from '../shared/controls.js';
import { downloading } from '../shared/dialog.js';
import { button, div, html, paragraph, setChildren } from '../shared/dom.js';
import { ErrorLine } from '../shared/errors.js';
import { busyUntil, shareBox } from '../shared/share.js';
import { writeLink } from './format.js';

const LONG_LINK = 2000; // characters, which is the longest message of some chat programs

/**
 * @typedef {object} Offer
 * @property {string} label of the link
 * @property {string} words what its receiver gets
 * @property {string} path of the SGF
 * @property {import('./format.js').NodeChoice} node
 * @property {string | null} [title]
 */

/** @param {Offer} offer @returns {Promise<Child[]>} */
async function partsOf({ label, words, path, node, title }) {
  const hash = await writeLink(title ?? '', await api(path, { asFile: true }), node);
  const download = button('Download SGF', downloading(path));
  if (!hash)
    return [html('p', { class: 'note' }, 'This is too long for a link. Send the file.'), download];
  const size = hash.length.toLocaleString('en');
  const warning = `The link has about ${size} characters, and some chat programs cut one so long. The file always works.`;
  const fallback = hash.length > LONG_LINK ? [html('small', {}, warning), download] : [];
  return [shareBox(label, hash), paragraph(words), ...fallback];
}

/** @param {Offer} offer */
function offerBox(offer) {
  const errorLine = new ErrorLine();
  const box = div('stack', errorLine.element);
  const filling = partsOf(offer).then((parts) => setChildren(box, ...parts), errorLine.show);
  return busyUntil(box, filling);
}

/** @param {Study} study */
export function studyOffer({ state: { id, title }, key, node }) {
  /** @type {Record<string, Offer>} */
  const offers = {
    study: {
      label: 'Link that holds the study',
      words:
        'The link holds the study as it is now. Whoever opens it gets a copy of their own, at this move.',
      // A review that is written in would add nodes, and so renumber the others.
      path: `studies/${id}/sgf?review=file`,
      node,
      title,
    },
    position: {
      label: 'Link that holds the position',
      words: 'The link holds this position, with its marks and rules, and no comment.',
      path: `studies/${id}/diagram?key=${key}&format=sgf`,
      node: 'end',
    },
  };
  const choices = radioGroup('What to share', 'what', [
    ['study', 'Whole study'],
    ['position', 'This position'],
  ]);
  const holder = html('div', {}, offerBox(offers.study));
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    setChildren(holder, offerBox(offers[target.value]));
  return div('stack', html('div', { onchange }, choices), holder);
}

/** @param {Game} game */
export const gameOffer = ({ id, phase }) =>
  offerBox({
    label: 'Link that holds the game',
    words: `The link holds the game${phase === 'over' ? '' : ' so far'}. Whoever opens it can step through it and review it.`,
    path: `games/${id}/sgf`,
    node: 'end',
  });
