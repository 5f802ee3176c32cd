// A count as a table: the server's items for both sides, and their totals.
import { html } from './dom.js';

/** @param {Count} count @param {string} [caption] */
export function scoreTable({ black, white }, caption) {
  const items = [...new Set([...Object.keys(black), ...Object.keys(white)])];
  /** @param {string} item */
  const row = (item) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, item.replace('_', ' ')),
      ...[black, white].map((side) => html('td', {}, side[item])),
    );
  const heads = ['Black', 'White'].map((name) => html('th', { scope: 'col' }, name));
  return html(
    'table',
    { class: 'score-table' },
    html('thead', {}, html('tr', {}, html('th', { scope: 'col' }, caption ?? 'Count'), ...heads)),
    html('tbody', {}, ...items.filter((item) => item !== 'total').map(row)),
    html('tfoot', {}, row('total')),
  );
}
