// Saying that edits are not on the server yet, and asking what to do with a comment that it refused.
import { showDialog } from '../shared/dialog.js';
import { button, div, html } from '../shared/dom.js';
import { joined, sentence } from '../shared/wording.js';

/** @param {Study} study */
export const refusedComment = ({ outbox }) => outbox.edits.find(({ refusal }) => refusal);

/** @param {Study} study */
export function unsavedText(study) {
  const { retryReason, waiting } = study.outbox;
  const refusal = refusedComment(study)?.refusal;
  if (refusal) return `Your comment is not saved: ${refusal.error}.`;
  if (!retryReason || !waiting.length) return '';
  const what = waiting.every(({ body }) => body.edit === 'comment') ? 'A comment' : 'An edit';
  return `${what} is not saved yet. ${sentence(retryReason)} It is kept, and will be tried again.`;
}

/** @param {string} title @param {string} text */
const version = (title, text) =>
  html(
    'div',
    {},
    html('small', {}, title),
    html('p', { class: 'comment', tabindex: 0 }, text || '(none)'),
  );

/** @param {Study} study @param {Edit} draft */
export function resolveComment(study, draft) {
  const own = typeof draft.place === 'number' ? study.tree.find(draft.place) : -1;
  if (own >= 0) study.go(own);
  const [key, mine, theirs] = [study.key, draft.body.text ?? '', study.here.comment ?? ''];
  const both = joined('\n\n', theirs, mine);
  /** @param {string} label @param {string | null} text @param {string} [kind] */
  function choice(label, text, kind) {
    function keep() {
      study.outbox.forget(draft);
      if (text !== null) study.outbox.writeComment(key, text, theirs, study.state.stamp);
      study.save();
      study.onChange();
      dialog.close();
    }
    return button(label, keep, kind);
  }
  const choices =
    own >= 0
      ? [
          choice('Keep both', both, 'primary'),
          choice('Use mine', mine),
          choice('Use the saved one', null),
        ]
      : [choice('Add it to the move on show', both, 'primary'), choice('Discard it', null)];
  const dialog = showDialog(
    own >= 0 ? 'Which comment should stay?' : 'This comment has no move',
    own >= 0 && version('The saved one', theirs),
    version('Yours', mine),
    div('buttons', ...choices),
  );
}
