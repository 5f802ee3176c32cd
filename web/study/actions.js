// What can be done with a study as a whole, and what there is to say about its file.
import { showDialog } from '../shared/dialog.js';
import { button, html, labelled } from '../shared/dom.js';
import { shareBox } from '../shared/share.js';
import { counted } from '../shared/words.js';

/** @typedef {import('./study.js').Study} Study */

/** @param {Study} study @param {(place: string) => void} use is given the address of its node */
async function onceSaved(study, use) {
  study.save();
  await study.settled;
  if (study.isSaved) use(`${study.state.id}/${study.node}`);
  else
    showDialog(
      'Not saved yet',
      html('p', {}, 'A comment has not reached the server. Try again when it has.'),
    );
}

/** @param {Study} study */
export const share = (study) =>
  onceSaved(study, (place) => {
    const words =
      'Anyone with this link sees the study. Their changes go into a copy of their own.';
    showDialog(
      'Share this study',
      html('p', {}, words),
      shareBox('Link to the study', `/study/${place}`),
    );
  });

/** @param {Study} study */
export const download = (study) =>
  onceSaved(study, () => {
    const { id, stamp } = study.state;
    const diagram = `diagram?stamp=${stamp}&node=${study.node}&format`;
    const links = [
      ['The whole study, as SGF', 'sgf'],
      ['This position, as a picture', `${diagram}=svg`],
      ['This position, as text', `${diagram}=text`],
    ].map(([label, path]) =>
      html('a', { class: 'button', href: `api/studies/${id}/${path}`, download: '' }, label),
    );
    showDialog('Download', ...links);
  });

/** @param {string[]} warnings */
export function repairsNote(warnings) {
  const list = html('ul', {}, ...warnings.map((warning) => html('li', {}, warning)));
  const summary = html('summary', {}, `${counted(warnings.length, 'repair')} to the file`);
  return warnings.length > 0 && html('details', { class: 'note repairs' }, summary, list);
}

/** @param {number} games @param {number} game @param {(game: number) => void} open */
export function collectionNote(games, game, open) {
  const number = html('input', { type: 'number', min: 1, max: games, value: (game % games) + 1 });
  const field = labelled('Another of its games, until this page is reloaded', number);
  const chooser = html(
    'div',
    { class: 'collection' },
    field,
    button('Open', () => open(number.valueAsNumber)),
  );
  return html(
    'details',
    { class: 'note repairs' },
    html('summary', {}, `This is game ${game} of ${games} in the file`),
    chooser,
  );
}
