// The marks of the marking view: those that `grade` has applied, the TA's edits on top of them,
// which the browser keeps, and the sheet that has both.
/* global part */
/* exported marksOf, setMarks, takeApplied, hasConflict, unsavedCount, worthOf, saveSheet, usedRemarks */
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
 * @property {boolean} fromView Otherwise it is from a sheet that was written by hand.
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
 * A person's marks of one kind. Each kind is edited and saved by itself, so that marking here never
 * undoes a deduction for lateness that was applied meanwhile.
 * @typedef {{key: string, fromView: boolean, applied: Mark[]}} Pile
 *
 * @typedef {object} Edit
 * @property {Mark[]} marks
 * @property {string[]} known The applied marks that it began from, and each that was saved since.
 */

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
 * @returns {Pile[]}
 */
function pilesOf(person) {
  return [false, true].map((fromView) => ({key: `${person.owner}/${fromView}`, fromView, applied: person.marks.filter((mark) => mark.fromView === fromView)}));
}

/**
 * @param {Pile} pile
 * @returns {Edit | null}
 */
function editOf(pile) {
  return JSON.parse(recall(pile.key) || 'null');
}

/**
 * @param {Pile} pile
 * @returns {Mark[]}
 */
function marksIn(pile) {
  return editOf(pile)?.marks ?? pile.applied;
}

/**
 * @param {Person} person
 * @returns {Mark[]}
 */
function marksOf(person) {
  return pilesOf(person).flatMap(marksIn);
}

/**
 * @param {Person} person
 * @param {Mark[]} all
 * @returns {void}
 */
function setMarks(person, all) {
  for (const pile of pilesOf(person)) {
    const marks = all.filter((mark) => mark.fromView === pile.fromView);
    const known = new Set([...editOf(pile)?.known ?? [], contentOf(pile.applied)]);
    if (contentOf(marks) !== contentOf(marksIn(pile))) store(pile.key, JSON.stringify({marks, known: [...known]}));
  }
}

/**
 * Those whose applied marks came from elsewhere after they were edited here.
 * @param {Person} person
 * @returns {Pile[]}
 */
function conflictsOf(person) {
  return pilesOf(person).filter((pile) => editOf(pile)?.known.includes(contentOf(pile.applied)) === false);
}

/** @type {(person: Person) => boolean} */
const hasConflict = (person) => conflictsOf(person).length > 0;
/** @type {(person: Person) => void} */
const takeApplied = (person) => conflictsOf(person).forEach(({key}) => store(key, ''));

/** @returns {number} */
function unsavedCount() {
  return course.people.filter((person) => pilesOf(person).map(editOf).some((edit) => edit && !edit.known.includes(contentOf(edit.marks)))).length;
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
 * It has every mark that was made here, and those of other sheets that were changed here. Where all
 * were removed there is an empty row, which removes them in `grade` too.
 * @returns {string}
 */
function sheetText() {
  const rows = ['coursekit adjustments 2', 'student,id,points,note,line,criterion,check,submission,made_in'];
  for (const person of course.people) {
    const who = `${textCell(person.student)},${textCell(person.slug)}`;
    for (const pile of pilesOf(person).filter((one) => one.fromView || editOf(one))) {
      const kind = pile.fromView ? 'view' : 'sheet';
      for (const mark of marksIn(pile)) {
        rows.push([who, mark.points, textCell(mark.note), mark.line || '', textCell(mark.criterion), mark.check, textCell(mark.submission), kind].join(','));
      }
      if (marksIn(pile).length === 0 && editOf(pile)) rows.push(`${who},,,,,,,${kind}`);
    }
  }
  return `\uFEFF${rows.join('\r\n')}\r\n`;
}

/** @returns {void} */
function saveSheet() {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([sheetText()], {type: 'text/csv'}));
  link.download = `${course.assignment}-marks.csv`;
  link.click();
  for (const pile of course.people.flatMap(pilesOf)) {
    const edit = editOf(pile);
    if (edit) store(pile.key, JSON.stringify({...edit, known: [...new Set([...edit.known, contentOf(edit.marks)])]}));
  }
}

// An edit that `grade` has applied is one no longer.
for (const pile of course.people.flatMap(pilesOf)) {
  if (editOf(pile) && contentOf(marksIn(pile)) === contentOf(pile.applied)) store(pile.key, '');
}
