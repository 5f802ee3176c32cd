// A teacher's set of problems as a pupil sees it: #/set/ID, and one problem as #/set/ID/NUMBER.
import { badgeLink, exercisePage, taskText } from '../learn/page.js';
import { teacherPage } from '../problems/teacher.js';
import { ask } from '../shared/api.js';
import { html, labelled } from '../shared/dom.js';
import { ownSecret, possess, possession, recall, remember } from '../shared/memory.js';
import { sentence } from '../shared/words.js';

/** @param {ProblemSet} set @param {number} index */
const placeOf = ({ id, problems }, index) => `#/set/${id}/${problems[index].number}`;

/** @param {ProblemSet} set @returns {Page} */
function pupilPage(set) {
  const { problems } = set;
  const name = html('input', {
    value: recall('name', ''),
    maxlength: 40,
    required: true,
    pattern: '.*\\S.*',
  });
  name.oninput = () => remember('name', name.value);
  const open = Math.max(
    0,
    problems.findIndex(({ solved }) => !solved),
  );
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    location.assign(placeOf(set, open));
  };
  const links = problems.map(({ solved }, i) =>
    badgeLink(`Problem ${i + 1}`, i + 1, placeOf(set, i), solved),
  );
  const solved = problems.filter(({ solved }) => solved).length;
  const content = html(
    'form',
    { class: 'page slim card stack', onsubmit },
    html('h1', {}, set.title || 'Problems'),
    html(
      'p',
      { class: 'lead' },
      links.length
        ? `You have solved ${solved} of ${links.length}.`
        : 'There are no problems here yet.',
    ),
    labelled('Your name', name, 'The teacher sees it, with what you have solved'),
    html('div', { class: 'badges' }, ...links),
    solved < links.length && html('button', { class: 'primary' }, solved ? 'Carry on' : 'Begin'),
  );
  return { title: set.title || 'Problems', content };
}

/** @param {ProblemSet} set @param {number} index */
async function problemPage(set, index) {
  const problem = set.problems[index].number;
  const { goal, best, flaw, comment, layout, ...markup } = await ask(`sets/${set.id}/check`, {
    body: { problem },
  });
  /** @type {Question} */
  const question = await ask(`sets/${set.id}/try`, { body: { problem } });
  const who = set.yours ? {} : { pupil: ownSecret('pupil'), name: recall('name', '') };
  const note = /^(ko|seki)$/.test(best) ? ` A ${best} is the best there is.` : '';
  const all = html('a', { href: `#/set/${set.id}` }, 'All problems');
  const order = taskText(goal, question.position.to_play) + note;
  return exercisePage(
    `Problem ${index + 1}`,
    [all],
    [comment, flaw && `${sentence(flaw)} So no mistake is counted here.`].filter(Boolean),
    order,
    {
      question,
      layout,
      markup,
      judge: (moves, answer) =>
        ask(`sets/${set.id}/try`, {
          body: { problem, ...who, moves: moves.join(' '), answer },
          once: true,
        }),
      onward: [
        set.problems[index + 1] ? ['Next', placeOf(set, index + 1)] : ['Done', `#/set/${set.id}`],
      ],
      onSolved() {},
    },
  );
}

/** @type {ScreenMaker} */
export async function setScreen([id, number, key], signal) {
  const token =
    (number === 'key' && encodeURIComponent(key)) ||
    possession('set', id)?.token ||
    recall('host', '');
  const query = new URLSearchParams({ pupil: ownSecret('pupil') });
  /** @type {ProblemSet} */
  const set = await ask(`sets/${encodeURIComponent(id)}?${query}`, { token });
  if (set.yours && number === 'key') possess('set', { id, token, title: set.title });
  if (set.yours && !number) return teacherPage(set, token, signal);
  const index = set.problems.findIndex((problem) => `${problem.number}` === number);
  if (index >= 0 && (set.yours || recall('name', '').trim())) return problemPage(set, index);
  if (number) history.replaceState(null, '', `#/set/${id}`); // a pupil's name comes first
  return set.yours ? teacherPage(set, token, signal) : pupilPage(set);
}
