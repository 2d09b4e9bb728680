// Takes over the work that the marking view of a version 2 folder left in the browser's storage.
/* global course, withStorage, isKept, contentOf, currentMarks, newMark, changeMarks, removeMark, settle, stillHoldsKey */
/* exported takeOverReleasedEdits */
'use strict';

/**
 * That view kept all of a student's marks of one kind. `known` has the marks that it began from, and
 * then each set that it saved or saw applied, as JSON.
 * @typedef {{marks: Mark[], known: string[]}} ReleasedEdit
 */

/**
 * @param {Person} person
 * @param {boolean} fromView
 * @param {ReleasedEdit} edit
 * @returns {void}
 */
function takeOverEdit(person, fromView, edit) {
  /** @type {string[][]} */
  const known = edit.known.map((text) => JSON.parse(text).map((/** @type {unknown[]} */ cells) => JSON.stringify(cells.slice(0, 5))));
  const kept = edit.marks.map(contentOf);
  let gone = currentMarks(person).filter((mark) => mark.fromView === fromView && known.flat().includes(contentOf(mark)) && !kept.includes(contentOf(mark)));
  for (const mark of edit.marks) {
    const applied = person.marks.find((one) => one.fromView === fromView && contentOf(one) === contentOf(mark));
    if (applied && applied.submission !== mark.submission && mark.submission === person.version) settle(person, [stillHoldsKey(person, applied)]);
    if (applied || known[0].includes(contentOf(mark))) continue;
    const olds = gone.filter(({criterion}) => criterion && criterion === mark.criterion);
    gone = gone.filter((one) => !olds.includes(one));
    const {points, note, line, criterion, check, submission} = mark;
    changeMarks(person, olds, newMark(person, {points, note, line, criterion, check, submission}));
  }
  for (const mark of gone) removeMark(person, [mark]);
}

/** @returns {void} */
function takeOverReleasedEdits() {
  withStorage((/** @type {Storage} */ storage) => {
    for (const person of course.people) {
      for (const fromView of [false, true]) {
        const key = `coursekit/1/${course.name}/${person.owner}/${fromView}`;
        const text = storage.getItem(key);
        if (text) takeOverEdit(person, fromView, JSON.parse(text));
        if (text !== null && isKept()) storage.removeItem(key);
      }
    }
  });
}
