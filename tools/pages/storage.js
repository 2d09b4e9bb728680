// What the marking view knows: the class as `grade` last wrote it, and the changes that were made in
// this browser, which it keeps until `grade` has applied them.
/* global part */
/* exported course, changesOf, keepChange, dropChange, readChanges, isKept */
'use strict';

/**
 * A number, or in a program of several files a text such as "box.cpp:12".
 * @typedef {number | string} Line
 *
 * Marks are only ever added. A change is a mark that replaces others, and so is a removal.
 * @typedef {object} Mark
 * @property {string} id
 * @property {string[]} replaces Those that its author saw and changed, and all that those replaced.
 * @property {boolean} removal It counts for nothing. Its other fields describe what it removes.
 * @property {string} points As the sheet has them: "-1", "-10%" or "".
 * @property {string} note
 * @property {Line} line 0 for none.
 * @property {string} criterion
 * @property {string} check If there is one, the points are its new score.
 * @property {string} submission The version of the file that it was given for.
 * @property {boolean} fromView
 * @property {boolean} total It is from a copy of grades.csv.
 * @property {string} sheet The id of the sheet that it is a row of, if that was written by hand.
 * @property {string} file That sheet's name.
 * @property {string} copyOf The id under which it counts, where several sheets have the same mark.
 *
 * A task. It is settled once all its keys are, and cannot be settled if it has none.
 * @typedef {{problem: string, step: string, holds: boolean, keys: string[]}} Flag
 *
 * @typedef {object} Person
 * @property {string} owner It stays the same in every regrade, once they have handed something in.
 * @property {string} formerOwner What it was before that.
 * @property {string} student
 * @property {string} id
 * @property {string} slug
 * @property {string} work The slug of their file: their own, their group's, or "".
 * @property {string} version
 * @property {string} status
 * @property {number} checked
 * @property {number} ofGroup What their group's marks add.
 * @property {Record<string, number[] | undefined>} checks What a check earned, and its maximum.
 * @property {Mark[]} marks Those that are applied, replaced ones too.
 * @property {Flag[]} flags
 *
 * @typedef {{id: string, title: string, levels: {remark: string, costs: number}[]}} Criterion
 *
 * @typedef {object} ClassData
 * @property {string} name It tells this class from any other.
 * @property {string} assignment
 * @property {string} edition
 * @property {number} maximum
 * @property {Person[]} people
 * @property {Criterion[]} rubric
 * @property {string[]} settled The keys of flags.
 *
 * One thing that the TA did: it has either a mark, or the keys of a task that they settled.
 * @typedef {{id: string, owner: string, saved: boolean, mark?: Mark, keys?: string[]}} Change
 */

/** @type {ClassData} */
const course = JSON.parse(part('data').textContent || '');
// Each change has a key of its own, so that two tabs do not undo each other.
const KEY_START = `coursekit/2/${course.name}/`;
/** @type {Map<string, Change>} By id. */
const changes = new Map();
/** @type {Map<string, Change[]> | null} The same by owner, until they change. */
let byOwner = null;
let storageWorks = true;

/** @type {() => boolean} False if a reload would lose changes. */
const isKept = () => storageWorks;

/**
 * @param {(storage: Storage) => void} use
 * @returns {void}
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    storageWorks = false;
    part('no-storage').hidden = false;
  }
}

/**
 * In the order in which they were made.
 * @param {Person} person
 * @returns {Change[]}
 */
function changesOf(person) {
  if (!byOwner) {
    byOwner = new Map();
    for (const change of changes.values()) byOwner.set(change.owner, [...byOwner.get(change.owner) ?? [], change]);
  }
  return [...new Set([person.owner, person.formerOwner])].flatMap((owner) => byOwner?.get(owner) ?? []).sort((a, b) => (a.id < b.id ? -1 : 1));
}

/**
 * @param {Change} change
 * @returns {void}
 */
function keepChange(change) {
  changes.set(change.id, change);
  byOwner = null;
  withStorage((storage) => storage.setItem(KEY_START + change.id, JSON.stringify(change)));
}

/**
 * @param {string} id
 * @returns {void}
 */
function dropChange(id) {
  changes.delete(id);
  byOwner = null;
  withStorage((storage) => storage.removeItem(KEY_START + id));
}

/**
 * Takes in what other tabs have done, and lets go of what `grade` has applied.
 * @returns {void}
 */
function readChanges() {
  byOwner = null;
  if (storageWorks) changes.clear();
  withStorage((storage) => {
    for (const key of Object.keys(storage).filter((one) => one.startsWith(KEY_START))) {
      const id = key.slice(KEY_START.length);
      if (!changes.has(id)) changes.set(id, JSON.parse(storage.getItem(key) ?? ''));
    }
  });
  const applied = new Set([...course.settled, ...course.people.flatMap(({marks}) => marks.flatMap(({id, replaces}) => [id, ...replaces]))]);
  for (const {id, keys} of [...changes.values()]) {
    if ((keys ?? [id]).every((key) => applied.has(key))) dropChange(id);
  }
}
