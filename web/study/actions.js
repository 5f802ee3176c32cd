// What can be done with a study as a whole, and what there is to say about its file.
import { handOver } from '../collections/hand-over.js';
import { keepStudy } from '../collections/passing.js';
import { studyOffer } from '../links/offer.js';
import { api } from '../shared/api.js';
import { backend } from '../shared/backend.js';
import { downloading, prompt, showDialog, showingErrors } from '../shared/dialog.js';
import { button, div, html, labelled, paragraph, setChildren } from '../shared/dom.js';
import { lazyFold, shareBox } from '../shared/share.js';
import { joined, plural } from '../shared/wording.js';
import { playersOf } from './new-study.js';

const MOST_LISTED = 100;

/** @param {Study} study @param {() => void} use */
async function onceSaved(study, use) {
  study.save();
  if (study.outbox.retryReason) {
    const words = 'An edit is waiting to be saved. Try again when it has been.';
    return void showDialog('Not saved yet', paragraph(words));
  }
  await study.whenSent;
  use();
}

/** @param {Study} study */
export const share = (study) =>
  onceSaved(study, () => {
    if (backend.isLocal) return void showDialog('Share this study', studyOffer(study));
    keepStudy(study.state.id); // or the link would soon stop working
    const words =
      'Anyone with this link sees the study and each edit, and can follow its owner from move to ' +
      'move. They cannot change it.';
    showDialog(
      'Share this study',
      paragraph(words),
      shareBox('Link to the study', `/study/${study.state.id}/${study.key}`),
      lazyFold('Send a copy that needs no server', () => [studyOffer(study)]),
    );
  });

/** @param {Study} study */
export const download = (study) =>
  onceSaved(study, () => {
    const diagram = `diagram?key=${study.key}&format`;
    const buttons = [
      ['The whole study, as SGF', 'sgf'],
      ['The same, without any review', 'sgf?review=no'],
      ['This position, as a picture', `${diagram}=svg`],
      ['This position, as text', `${diagram}=text`],
    ].map(([label, path]) => button(label, downloading(`studies/${study.state.id}/${path}`)));
    showDialog('Download', ...buttons);
  });

/** @param {Study} study @param {{colour: Colour | null} | false} review the one on show, if any */
export const print = (study, review) =>
  onceSaved(study, () => {
    const tail = review && joined('/', 'review', review.colour);
    location.assign(`#/print/${joined('/', study.state.id, tail)}`);
  });

/** @param {Study} study */
export function rename(study) {
  const input = html('input', { maxlength: 40, value: study.state.title });
  const send = async () => {
    const options = { body: { title: input.value }, token: study.token };
    study.state.title = (await api(`studies/${study.state.id}/rename`, options)).title;
    study.onChange();
  };
  prompt('Rename this study', 'Its title', input, 'Save', () => showingErrors(send)());
}

/** @param {string[]} warnings */
export function repairsNote(warnings) {
  const list = html('ul', {}, ...warnings.map((warning) => html('li', {}, warning)));
  const summary = html('summary', {}, `${plural(warnings.length, 'repair')} to the file`);
  return warnings.length > 0 && html('details', { class: 'note repairs' }, summary, list);
}

/** @param {ListedGame[]} games @param {Blob} file @param {(game: number) => void} open */
function chooseGame(games, file, open) {
  const rows = games.map((game) => ({
    number: game.game,
    title: `${game.game}. ${playersOf(game) || game.name || 'No names'}`,
    about: joined(' · ', game.date, game.event, game.result),
  }));
  const list = div('collection');
  const draw = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = rows.filter(({ title, about }) =>
      words.every((word) => `${title} ${about}`.toLowerCase().includes(word)),
    );
    const buttons = found
      .slice(0, MOST_LISTED)
      .map(({ number, title, about }) =>
        html(
          'button',
          { type: 'button', onclick: () => (dialog.close(), open(number)) },
          title,
          html('small', {}, about),
        ),
      );
    const rest = found.length - buttons.length;
    const note = rest
      ? `And ${rest} more: type to narrow the list.`
      : !found.length && 'No game has that.';
    setChildren(list, ...buttons, note && html('small', {}, note));
  };
  const search = html('input', { type: 'search', oninput: draw });
  const field = labelled(
    'Find by player, date or event',
    search,
    'Each opens as a new study, until this page is reloaded',
  );
  const dialog = showDialog('The games in the file', field, list);
  draw();
}

/** @param {WholeStudy} study @param {Blob} file @param {(game: number) => void} open */
export function collectionNote({ game, games, collection = [] }, file, open) {
  const choose = button('Choose another', () => chooseGame(collection, file, open));
  const collect = button('Add as a collection', () => handOver({ files: [file] }));
  return (
    collection.length > 1 &&
    div(
      'note action-bar',
      `This is game ${game} of ${games} in the file.`,
      div('buttons', choose, collect),
    )
  );
}
