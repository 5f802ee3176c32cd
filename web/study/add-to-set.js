// Putting a study's position into a set of problems.
import { newSet, playerChoice } from '../problems/teacher.js';
import { api, withRequestId } from '../shared/api.js';
import { backend } from '../shared/backend.js';
import { inputField, select } from '../shared/controls.js';
import { showForm, showingErrors } from '../shared/dialog.js';
import { html, labelled } from '../shared/dom.js';
import { allOwned, loadOwned } from '../shared/storage.js';

/** @param {Study} study @param {string[]} stones that the problem is about */
export function addToSet(study, [stone, rival]) {
  const sets = select('set', [
    ...allOwned('set').map(({ id, title }) => [id, title]),
    ['', 'A new set'],
  ]);
  const title = inputField('Its title', { name: 'title', maxlength: 40, value: 'Problems' });
  const showTitle = () => (title.hidden = sets.value !== '');
  async function add() {
    const chosen = Object.fromEntries(new FormData(form));
    const id = sets.value || (await newSet(`${chosen.title}`));
    study.save();
    await study.whenSent;
    const place = { study: study.state.id, key: study.key };
    const body = { ...place, stone, rival, to_play: chosen.to_play };
    const token = loadOwned('set', id)?.token;
    await withRequestId([id, body], (request) =>
      api(`sets/${id}/add`, { body: { ...body, request }, token }),
    );
    location.assign(`#/set/${id}`);
  }
  const note = `${backend.isLocal ? 'The problem shows' : 'Pupils see'} this position with its comment and marks, and none of the moves that follow.`;
  const fields = [playerChoice(study.here.to_play), labelled('Add it to', sets), title];
  const form = showForm(
    'Set as a problem',
    'Add',
    showingErrors(add),
    ...fields,
    html('small', {}, note),
  );
  sets.onchange = showTitle;
  showTitle();
}
