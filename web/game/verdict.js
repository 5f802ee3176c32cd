// What the judge says of a game that is being counted, in the server's words: what is left to play,
// and why each group is marked as it was.
import { api } from '../shared/api.js';
import { showDialog } from '../shared/dialog.js';
import { html, paragraph } from '../shared/dom.js';
import { joined, sentence } from '../shared/wording.js';

export class VerdictNotes {
  /** @type {Verdict | null} */
  verdict = null;
  #asked = '';
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The count is of use without a verdict, so a failure to get one is not shown. @param {Game} game */
  update({ id, phase, stones }) {
    const wanted = phase === 'count' ? stones : '';
    if (wanted === this.#asked) return;
    [this.#asked, this.verdict] = [wanted, null];
    const take = (/** @type {Verdict} */ verdict) => {
      if (wanted === this.#asked) this.verdict = verdict;
      this.#onChange();
    };
    if (wanted) api(`games/${id}/verdict`).then(take, () => (this.#asked = ''));
  }

  /** @returns {[string, string][]} */
  get marks() {
    return (this.verdict?.unsealed ?? []).map((point) => [point, 'unsealed']);
  }

  get unfinishedNote() {
    if (!this.verdict || this.verdict.stage === 'finished') return '';
    // A phone has room for two lines, so what can be done comes before the details.
    return joined(
      ' ',
      'The game is not finished: you can resume play.',
      ...this.verdict.left_to_play,
    );
  }

  explain() {
    const { groups = [], left_to_play = [] } = this.verdict ?? {};
    const rows = [...groups]
      .sort((a, b) => Number(a.status === 'alive') - Number(b.status === 'alive'))
      .map(({ title, proven, reason }) => {
        const basis = proven ? 'proved' : 'estimated';
        return paragraph(html('strong', {}, title), ` (${basis}). ${sentence(reason)}`);
      });
    // A finished game has no note, but may still need a defence.
    const rest = !this.unfinishedNote && paragraph(left_to_play.join(' '));
    const list = html('div', { class: 'stack', tabindex: 0 }, ...rows, rest);
    showDialog('Why these marks?', rows.length ? list : paragraph('There are no stones.'));
  }
}
