// The marks of the marking view: those that `grade` has applied, the TA's edits on top of them,
// which the browser keeps, and the sheet that has both.
/* exported part, marksOf, setMarks, dropEdit, hasConflict, unsavedCount, worthOf, saveSheet, usedRemarks */
'use strict';

/**
 * One row of the sheet.
 * @typedef {object} Mark
 * @property {string} points As the sheet has them: "-1", "-10%" or "".
 * @property {number} worth What it adds to the score.
 * @property {string} note
 * @property {number} line 0 for none.
 * @property {string} criterion
 * @property {string} check
 * @property {string} submission The version of the file that it was given for.
 *
 * @typedef {object} Person
 * @property {string} owner It stays the same in every regrade.
 * @property {string} student
 * @property {string} id
 * @property {string} slug
 * @property {string} version
 * @property {boolean} hasWork False for a group's member, and for one who handed in nothing.
 * @property {string} status
 * @property {number} checked
 * @property {Mark[]} marks Those that are applied.
 *
 * @typedef {{id: string, title: string, levels: {remark: string, costs: number}[]}} Criterion
 * @typedef {{name: string, assignment: string, maximum: number, people: Person[], rubric: Criterion[]}} ClassData
 *
 * @typedef {object} Edit
 * @property {Mark[]} marks
 * @property {string[]} known The applied marks that it began from, and each that was saved since.
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {ClassData} */
const course = JSON.parse(part('data').textContent || '');
/** @type {Map<string, string>} What the browser would not keep. */
const unkept = new Map();

/**
 * One entry for each student, read afresh each time, so that two tabs do not undo each other.
 * @param {string} key
 * @returns {string}
 */
function recall(key) {
  try {
    return unkept.get(key) ?? localStorage.getItem(`coursekit/1/${course.name}/${key}`) ?? '';
  } catch {
    return '';
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {void}
 */
function store(key, text) {
  try {
    localStorage.setItem(`coursekit/1/${course.name}/${key}`, text);
    unkept.delete(key);
  } catch {
    unkept.set(key, text);
    part('no-storage').hidden = false;
  }
}

/**
 * The same for marks that say the same, also after they have been through `grade`.
 * @param {Mark[]} marks
 * @returns {string}
 */
function contentOf(marks) {
  return JSON.stringify(marks.map((mark) => [mark.points, mark.note, mark.line, mark.criterion, mark.check, mark.submission]));
}

/**
 * @param {Person} person
 * @returns {Edit | null}
 */
function editOf(person) {
  return JSON.parse(recall(person.owner) || 'null');
}

/**
 * @param {Person} person
 * @returns {void}
 */
function dropEdit(person) {
  store(person.owner, '');
}

/**
 * @param {Person} person
 * @returns {Mark[]}
 */
function marksOf(person) {
  return editOf(person)?.marks ?? person.marks;
}

/**
 * @param {Person} person
 * @param {Mark[]} marks
 * @returns {void}
 */
function setMarks(person, marks) {
  const known = new Set([...editOf(person)?.known ?? [], contentOf(person.marks)]);
  store(person.owner, JSON.stringify({marks, known: [...known]}));
}

/**
 * Whether the applied marks came from elsewhere after this student was edited here.
 * @param {Person} person
 * @returns {boolean}
 */
function hasConflict(person) {
  return editOf(person)?.known.includes(contentOf(person.marks)) === false;
}

/** @returns {number} */
function unsavedCount() {
  return course.people.map(editOf).filter((edit) => edit && !edit.known.includes(contentOf(edit.marks))).length;
}

/**
 * @param {string} points
 * @returns {number}
 */
function worthOf(points) {
  return (parseFloat(points) || 0) * (points.endsWith('%') ? course.maximum / 100 : 1);
}

/**
 * Each remark that has been given outside the rubric, the commonest first.
 * @returns {Mark[]}
 */
function usedRemarks() {
  /** @type {Map<string, {mark: Mark, uses: number}>} */
  const uses = new Map();
  for (const mark of course.people.flatMap(marksOf)) {
    const key = `${mark.points} ${mark.note}`;
    if (mark.note && !mark.criterion && !mark.check) uses.set(key, {mark, uses: (uses.get(key)?.uses ?? 0) + 1});
  }
  return [...uses.values()].sort((a, b) => b.uses - a.uses).map(({mark}) => mark);
}

/**
 * In quotes, and never a formula.
 * @param {string} text
 * @returns {string}
 */
function textCell(text) {
  return `"${/^\s*[-=+@]|^\t/.test(text) ? "'" : ''}${text.replace(/"/g, '""')}"`;
}

/**
 * A student whose marks were all removed has an empty row, which removes them in `grade` too.
 * @returns {string}
 */
function sheetText() {
  const rows = ['coursekit adjustments 2', 'student,id,points,note,line,criterion,check,submission'];
  for (const person of course.people) {
    const who = `${textCell(person.student)},${textCell(person.slug)}`;
    for (const mark of marksOf(person)) {
      rows.push([who, mark.points, textCell(mark.note), mark.line || '', textCell(mark.criterion), mark.check, textCell(mark.submission)].join(','));
    }
    if (marksOf(person).length === 0 && editOf(person)) rows.push(`${who},,,,,,`);
  }
  return `\uFEFF${rows.join('\r\n')}\r\n`;
}

/** @returns {void} */
function saveSheet() {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([sheetText()], {type: 'text/csv'}));
  link.download = `${course.assignment}-marks.csv`;
  link.click();
  for (const person of course.people) {
    const edit = editOf(person);
    if (edit) store(person.owner, JSON.stringify({...edit, known: [...new Set([...edit.known, contentOf(edit.marks)])]}));
  }
}

// An edit that `grade` has applied is one no longer.
for (const person of course.people) {
  const edit = editOf(person);
  if (edit && contentOf(edit.marks) === contentOf(person.marks)) dropEdit(person);
}
