// Collections of games: #/collections adds and lists them, and #/collections/ID/QUERY browses one.
// ID/game/INDEX/MOVE/AREA and ID/board/QUERY/BOARD lead on to a study.
import { Adding } from '../collections/adding.js';
import { browsePage } from '../collections/browse.js';
import { listCollections } from '../collections/catalogue.js';
import { takeHandedOver } from '../collections/hand-over.js';
import { openBoard, openGame } from '../collections/open-game.js';
import { adoptCollectionStyle } from '../collections/style.js';
import { gamesText, megabytes } from '../collections/words.js';
import { api, codeOf } from '../shared/api.js';
import { backend } from '../shared/backend.js';
import { isConfirmed, workButton } from '../shared/dialog.js';
import { div, html, intro, paragraph, setChildren, titledPage } from '../shared/dom.js';
import { onFiles } from '../shared/drops.js';
import { ErrorLine } from '../shared/errors.js';
import { filePicker } from '../shared/files.js';
import { listRow } from '../shared/list-row.js';
import { loadOwned, store } from '../shared/storage.js';
import { joined } from '../shared/wording.js';

const FREE_GAMES = 'homepages.cwi.nl/~aeb/go/games';

const adding = new Adding();

/** @param {Collection} collection */
function collectionRow({ id, name, games, bytes, offered }) {
  const token = loadOwned('collection', id)?.token;
  async function remove() {
    const text = `${name} cannot be brought back. Your studies stay.`;
    if (!(await isConfirmed('Delete this collection?', text, 'Delete'))) return;
    await api(`collections/${id}/delete`, { body: {}, token }).catch((error) => {
      if (codeOf(error) !== 'no-collection') throw error;
    });
    store(`collection.${id}`, null);
    adding.forgetOutcome();
    row.remove();
  }
  const facts = joined(' · ', gamesText(games), offered ? 'offered by the host' : megabytes(bytes));
  const row = listRow({
    href: `#/collections/${id}`,
    about: [html('strong', {}, name), html('small', {}, facts)],
    tools: !offered && (token || backend.isLocal) ? [workButton('Delete', remove)] : [],
  });
  return row;
}

/** @param {AbortSignal} signal */
async function listPage(signal) {
  const [list, errorLine] = [html('ul', { class: 'games kept' }), new ErrorLine()];
  async function refresh() {
    const { collections, largest_upload } = await listCollections(signal);
    setChildren(list, ...collections.map(collectionRow));
    return largest_upload;
  }
  adding.onAdded = () => signal.aborted || refresh().catch(errorLine.show);
  const most = await refresh();
  /** @param {Blob[]} files @param {FileSystemEntry[]} [entries] */
  const add = (files, entries) => adding.add({ files, entries });
  onFiles(add, signal);
  takeHandedOver().forEach(adding.add);
  const folderPicker = filePicker('Choose a folder', add);
  folderPicker.querySelector('input')?.setAttribute('webkitdirectory', '');
  const formats = `Records in a folder, a zip, a tar or one long file, of up to ${most >> 20} MB`;
  return titledPage(
    'Collections',
    'narrow',
    intro('Browse many games, and explore how they went on from a position.'),
    div(
      'drop stack',
      paragraph(
        html('strong', {}, 'Drop an archive or a folder here'),
        html('br'),
        html('small', {}, formats),
      ),
      div('buttons', filePicker('Choose files', add, true), folderPicker),
    ),
    adding.element,
    errorLine.element,
    list,
    html(
      'small',
      {},
      'Andries Brouwer’s database of professional games is in the public domain: ',
      html('a', { href: `https://${FREE_GAMES}/`, target: '_blank' }, FREE_GAMES),
      '. A backup leaves collections out, so keep your files.',
    ),
  );
}

/** @type {ScreenMaker} */
export async function collectionsScreen([word, action = '', ...rest], signal) {
  adoptCollectionStyle();
  if (!word) return listPage(signal);
  const id = encodeURIComponent(word);
  if (action === 'game') await openGame(id, rest, signal);
  else if (action === 'board') await openBoard(id, rest, signal);
  else return browsePage(id, action, signal);
  return { title: 'Study', content: html('div') };
}
