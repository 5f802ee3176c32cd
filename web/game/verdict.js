// What the judge says of a game that is being counted: what is still open, and why each group is
// marked as it was.
import { api } from '../shared/api.js';
import { showDialog } from '../shared/dialog.js';
import { html } from '../shared/dom.js';
import { colourName, plural, sentence } from '../shared/wording.js';

/** @typedef {(name: string) => string} Labeller */

/** @param {{colour: Colour, stones: string[]}} group @param {Labeller} labelOf */
export const groupName = ({ colour, stones }, labelOf) =>
  `${colourName(colour)}’s ${plural(stones.length, 'stone')} at ${labelOf(stones[0])}`;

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

  /** @param {Labeller} labelOf */
  unfinishedNote(labelOf) {
    if (!this.verdict || this.verdict.stage === 'finished') return '';
    const { stage, unsealed, groups } = this.verdict;
    return [
      'The game is not finished.',
      stage === 'midway' && 'Much of the board is nobody’s yet.',
      unsealed.length > 0 && `A border is open at ${unsealed.map(labelOf).join(', ')}.`,
      ...groups.map(
        (group) => group.status === 'unstable' && `Unstable: ${groupName(group, labelOf)}.`,
      ),
      'You can resume play.',
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** @param {Labeller} labelOf */
  explain(labelOf) {
    const { groups = [], defences = [] } = this.verdict ?? {};
    const rows = [...groups]
      .sort((a, b) => Number(a.status === 'alive') - Number(b.status === 'alive'))
      .map((group) =>
        html(
          'p',
          {},
          html('strong', {}, `${groupName(group, labelOf)}: ${group.status}`),
          ` (${group.proven ? 'proved' : 'estimated'}). ${sentence(group.reason)}`,
        ),
      );
    const defence = `Once the neutral points are filled, a defence is needed at ${defences.map(labelOf).join(', ')}.`;
    const list = html(
      'div',
      { class: 'stack', tabindex: 0 },
      ...rows,
      defences.length > 0 && html('p', {}, defence),
    );
    showDialog('Why these marks?', rows.length ? list : html('p', {}, 'There are no stones.'));
  }
}
