// The review of a record, a search at a time.
import { checkProgress, copyOf, known, refuse, utf8Of, withRuleFields } from './arguments.js';
import { searcher } from './libraries.js';
import { chosenNetwork } from './network.js';
import { pacer } from './pacing.js';

/** @import { Source } from './library.js' */

const OPTIONS = 'visits mistakes colour seed annotate network rules komi signal onProgress';

/** @param {Source} subject a record @param {string} sgf its text @param {import('./types.js').ReviewOptions} options */
export async function review(subject, sgf, options) {
  const { network: choice, signal, onProgress, annotate, ...rest } = known(options, OPTIONS);
  checkProgress(options);
  if (typeof (annotate ?? false) !== 'boolean') refuse('annotate must be true or false');
  const { network, fields } = chosenNetwork(choice);
  const terms = { ...copyOf(withRuleFields(rest)), ...fields };
  const library = await searcher();
  /** @type {Source} */
  const helper = {
    kind: 'review',
    make: () => library.call('begin_review', terms, { subject, helper: network }),
  };
  try {
    for (const pause = pacer(signal); ;) {
      await pause();
      const done = library.call('continue_review', {}, { subject, helper });
      if (done === null) break;
      onProgress?.(done);
    }
    const bytes = annotate ? utf8Of(sgf, 'the record') : undefined;
    return library.call('review_answer', {}, { subject, helper, bytes });
  } finally {
    library.release(helper);
  }
}
