// The marking view: one submission at a time, and a key for everything.
/* global course, part, marksOf, setMarks, takeApplied, hasConflict, unsavedCount, worthOf, saveSheet */
/* global make, loadWork, showListing, showRemarks, askRemark, remarkDialog */
'use strict';

const queue = course.people.filter((person) => person.hasWork);
const levels = course.rubric.flatMap((criterion) => criterion.levels.map((level) => ({criterion, ...level})));
const chooser = /** @type {HTMLSelectElement} */ (part('chooser'));
/** @type {{at: number, line: number, rows: HTMLElement[], found: Work['found']}} */
const shown = {at: 0, line: 1, rows: [], found: []};

/**
 * @param {number} points
 * @returns {number}
 */
function rounded(points) {
  return Math.round(points * 100) / 100;
}

/**
 * With a rubric, that takes a level of each criterion.
 * @param {Person} person
 * @returns {boolean}
 */
function isMarked(person) {
  const marks = marksOf(person).filter((mark) => mark.submission === person.version);
  return marks.length > 0 && course.rubric.every(({id}) => marks.some((mark) => mark.criterion === id));
}

/**
 * @param {(marks: Mark[]) => Mark[]} change
 * @returns {void}
 */
function changeMarks(change) {
  setMarks(queue[shown.at], change(marksOf(queue[shown.at])));
  showMarks();
}

/**
 * @param {string} note
 * @param {string} points
 * @returns {Mark}
 */
function newMark(note, points) {
  return {points, worth: worthOf(points), note, line: 0, criterion: '', check: '', fromView: true, submission: queue[shown.at].version};
}

/**
 * Choosing the level that is already chosen takes it back.
 * @param {number} at In `levels`.
 * @returns {void}
 */
function chooseLevel(at) {
  if (!levels[at]) return;
  const {criterion, remark, costs} = levels[at];
  changeMarks((marks) => {
    const others = marks.filter((mark) => mark.criterion !== criterion.id);
    const again = marks.some((mark) => mark.criterion === criterion.id && mark.note === remark && mark.submission === queue[shown.at].version);
    return again ? others : [...others, {...newMark(remark, `${-costs}`), criterion: criterion.id}];
  });
}

/**
 * @param {number} line 0 for the whole file.
 * @returns {void}
 */
function addRemark(line) {
  askRemark(line ? `Remark on line ${line}` : 'General remark', (note, points) => changeMarks((marks) => [...marks, {...newMark(note, points), line}]));
}

/**
 * @param {number} at
 * @returns {void}
 */
function removeMark(at) {
  if (at >= 0) changeMarks((marks) => marks.filter((_, other) => other !== at));
}

/**
 * @param {Mark} mark
 * @param {number} at
 * @returns {HTMLElement}
 */
function givenItem(mark, at) {
  const remove = make('button', 'no-print', 'Remove');
  remove.onclick = () => removeMark(at);
  const about = mark.check ? `${mark.check} set to ${mark.points}. ` : '';
  return make('li', '', make('b', '', mark.points && `${rounded(mark.worth)} `), mark.line ? `Line ${mark.line}: ` : '', about, mark.note, ' ', remove);
}

/** @returns {void} */
function showMarks() {
  const person = queue[shown.at];
  const marks = marksOf(person);
  const adjustment = marks.reduce((sum, mark) => sum + mark.worth, 0);
  part('total').textContent = `${person.status}. The checks gave ${person.checked}. With your marks: ` +
    `${rounded(Math.max(0, person.checked + adjustment))} of ${course.maximum}.`;
  part('stale').hidden = marks.every((mark) => mark.submission === person.version);
  part('conflict').hidden = !hasConflict(person);
  /** @type {(mark: Mark, level: typeof levels[number]) => boolean} */
  const isLevel = (mark, level) => mark.criterion === level.criterion.id && mark.note === level.remark;
  part('rubric').querySelectorAll('button').forEach((button, at) => {
    button.setAttribute('aria-pressed', `${marks.some((mark) => isLevel(mark, levels[at]))}`);
  });
  part('given').replaceChildren(...marks.flatMap((mark, at) => (levels.some((level) => isLevel(mark, level)) ? [] : [givenItem(mark, at)])));
  const onLines = marks.filter((mark) => mark.submission === person.version)
    .map(({line, note, points}) => ({line, text: points ? `${note} (${points})` : note, byHand: true}));
  showRemarks(shown.rows, [...onLines, ...shown.found.map((remark) => ({...remark, byHand: false}))]);
  const conflicts = queue.filter(hasConflict).length;
  part('progress').textContent = `${queue.filter(isMarked).length} of ${queue.length} marked; ${unsavedCount()} not yet in a saved sheet.` +
    (conflicts ? ` ${conflicts} differ from a newer sheet, and count as unmarked for u.` : '');
}

/**
 * @param {number} line
 * @returns {void}
 */
function goToLine(line) {
  shown.rows[shown.line - 1]?.classList.remove('current');
  shown.line = Math.max(1, Math.min(line, shown.rows.length));
  shown.rows[shown.line - 1]?.classList.add('current');
}

/**
 * @param {number} lines
 * @returns {void}
 */
function moveCursor(lines) {
  goToLine(shown.line + lines);
  shown.rows[shown.line - 1]?.scrollIntoView({block: 'nearest'});
}

/**
 * @param {number} at In `queue`.
 * @returns {Promise<void>}
 */
async function goTo(at) {
  const person = queue[at];
  if (!person) return;
  Object.assign(shown, {at, line: 1, rows: [], found: []});
  chooser.selectedIndex = at;
  history.replaceState(null, '', `#${person.slug}`);
  part('who').textContent = `${at + 1} of ${queue.length}: ${chooser.options[at].text}`;
  part('listing').replaceChildren();
  showMarks();
  const work = await loadWork(person);
  if (shown.at !== at) return;
  Object.assign(shown, {rows: showListing(work), found: work?.found ?? []});
  shown.rows.forEach((row, index) => { row.onclick = () => goToLine(index + 1); });
  goToLine(1);
  showMarks();
  scrollTo(0, 0);
}

/** @returns {void} */
function goToUnmarked() {
  const turns = queue.map((_, step) => (shown.at + 1 + step) % queue.length);
  goTo(turns.find((at) => !isMarked(queue[at]) || hasConflict(queue[at])) ?? shown.at);
}

/** @type {[key: string, button: string, action: () => unknown][]} */
const commands = [
  ['n', 'next', () => goTo(shown.at + 1)],
  ['p', 'previous', () => goTo(shown.at - 1)],
  ['u', 'unmarked', goToUnmarked],
  ['r', 'on-line', () => addRemark(shown.rows.length ? shown.line : 0)],
  ['g', 'general', () => addRemark(0)],
  ['c', 'confirm', () => changeMarks((marks) => marks.map((mark) => ({...mark, submission: queue[shown.at].version})))],
  ['t', 'revert', () => { takeApplied(queue[shown.at]); showMarks(); }],
  ['s', 'save', () => { saveSheet(); showMarks(); }],
  ['x', '', () => removeMark(marksOf(queue[shown.at]).map(({line}) => line).lastIndexOf(shown.line))],
  ['/', '', () => chooser.focus()],
];
/** @type {Record<string, number | undefined>} */
const moves = {j: 1, J: 1, ArrowDown: 1, k: -1, K: -1, ArrowUp: -1};

addEventListener('keydown', (press) => {
  if (remarkDialog.open || press.ctrlKey || press.metaKey || press.altKey) return;
  if (press.target === chooser) {
    if (press.key === 'Enter' || press.key === 'Escape') {
      press.preventDefault();
      chooser.blur();
    }
    return;
  }
  const command = commands.find(([key]) => key === press.key);
  const move = moves[press.key];
  if (command) command[2]();
  else if (move) moveCursor(press.shiftKey ? 10 * move : move);
  else if (/^[1-9]$/.test(press.key)) chooseLevel(Number(press.key) - 1);
  else return;
  press.preventDefault();
});
for (const [, button, action] of commands) {
  if (button) part(button).onclick = action;
}
chooser.append(...queue.map(({student, id}) => make('option', '', id && id !== student ? `${student} (${id})` : student)));
chooser.onchange = () => goTo(chooser.selectedIndex);
levels.forEach(({criterion, remark, costs}, at) => {
  if (criterion !== levels[at - 1]?.criterion) part('rubric').append(make('h3', '', criterion.title));
  const button = make('button', '', at < 9 ? make('kbd', '', `${at + 1}`) : '', ` ${remark} (${-costs})`);
  button.onclick = () => chooseLevel(at);
  part('rubric').append(button);
});
addEventListener('storage', showMarks);
goTo(Math.max(0, queue.findIndex(({slug}) => `#${encodeURIComponent(slug)}` === location.hash)));
