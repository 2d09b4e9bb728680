// Steps forward and back through a trace. tools/README.md describes its data.
/* global part, make */
'use strict';

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {string} value
 * @property {'own' | 'copy' | 'reference' | 'shared-array'} passing
 * @property {string[]} [elements]
 * @property {{frame: number, name: string}} [stands_for]
 *
 * @typedef {{function: string, line: number, file?: string, variables: Variable[]}} Frame
 *
 * @typedef {object} Step
 * @property {number} line
 * @property {string} [file]
 * @property {string} function
 * @property {'call' | 'stand-in' | 'line' | 'back' | 'crash'} kind
 * @property {string[]} changed
 * @property {number[]} stack
 * @property {boolean} [holds]
 * @property {string} [returns]
 * @property {string} [screen]
 *
 * @typedef {{steps: Step[], frames: Frame[], wrong_step: number | null, folds: {from: number, to: number}[]}} Trace
 */

/** @type {Trace} */
const trace = JSON.parse(part('data').textContent || '');
const codeRows = [.../** @type {HTMLTableElement} */ (part('code')).rows].filter((row) => row.dataset.place);
const slider = /** @type {HTMLInputElement} */ (part('slider'));
let current = 0;

/** @type {(at: number) => Frame[]} */
const stackAt = (at) => trace.steps[at]?.stack.map((number) => trace.frames[number]) ?? [];
/** @type {(frame: Frame) => string} */
const frameName = (frame) => frame.function || 'the test';
/** @type {(at: Frame | Step) => string} */
const placeOf = ({line, file}) => file ? `${file}:${line}` : `${line}`;
/** @type {(at: Frame | Step) => string} */
const lineWords = ({line, file}) => file ? `${line} of ${file}` : `${line}`;

/**
 * A reference has no box of its own, but points at its caller's. That is the whole difference.
 * @param {Variable} variable
 * @param {Variable | undefined} before
 * @param {Frame[]} stack
 * @param {number} depth
 * @returns {HTMLElement}
 */
function variableRow(variable, before, stack, depth) {
  const owner = variable.stands_for;
  if (owner) {
    const what = `↑ is ${frameName(stack[owner.frame])}'s ${owner.name} itself`;
    return make('tr', 'shared', make('th', '', variable.name), make('td', '', what, variable.elements ? '' : `, now ${variable.value}`));
  }
  const aliases = stack.flatMap(({variables}) => variables).filter((other) => other.stands_for?.frame === depth);
  /** @type {(value: string, old: string | undefined, name: string) => HTMLElement} */
  const box = (value, old, name) => {
    const shared = aliases.some((other) => [name, variable.name].includes(other.stands_for?.name ?? ''));
    return make('span', `box${value === old ? '' : ' changed'}${shared ? ' shared' : ''}`, value);
  };
  const boxes = variable.elements?.map((value, at) => make('span', 'element', box(value, before?.elements?.[at], `${variable.name}[${at}]`), make('small', '', `${at}`))) ??
    [box(variable.value, before?.value, variable.name)];
  let note = variable.value === '?' ? ' not set' : '';
  if (variable.passing === 'copy') note += ' a copy of its own';
  return make('tr', '', make('th', '', variable.name), make('td', '', ...boxes, make('span', 'quiet', note)));
}

/** @returns {void} */
function showFrames() {
  const stack = stackAt(current);
  const earlier = stackAt(current - 1);
  part('stack').replaceChildren(...stack.map((frame, depth) => {
    const old = earlier[depth]?.function === frame.function ? earlier[depth].variables : [];
    const rows = frame.variables.map((variable) => variableRow(variable, old.find(({name}) => name === variable.name), stack, depth));
    const title = frame.function ? `${frame.function}, at line ${lineWords(frame)}` : 'The test, which makes the call';
    return make('div', depth === stack.length - 1 ? 'frame running' : 'frame', make('h2', '', title), make('table', '', ...rows));
  }));
}

/**
 * @param {Step} step
 * @returns {string}
 */
function storyOf(step) {
  if (step.kind === 'call') return `${step.function} is called.`;
  if (step.kind === 'stand-in') return `The solution's ${step.function} runs in place of yours.`;
  const parts = [{line: `Line ${lineWords(step)} has run.`, back: `The call is done, and line ${lineWords(step)} goes on.`, crash: `The run stops at line ${lineWords(step)}.`}[step.kind]];
  if (step.holds !== undefined) parts.push(`Its condition is ${step.holds}.`);
  const stack = stackAt(current);
  for (const {name, value, passing, stands_for: owner} of stack[stack.length - 1].variables) {
    if (!step.changed.includes(name)) continue;
    parts.push(value === '?' ? `${name} is not set.` : `${name} is now ${value}.`);
    if (passing === 'copy') parts.push("Only the copy has changed, and not the caller's variable.");
    if (owner) parts.push(`So ${frameName(stack[owner.frame])}'s ${owner.name} has changed.`);
  }
  if (step.returns) parts.push(`It returns ${step.returns}.`);
  return parts.join(' ');
}

/**
 * @param {number} at
 * @returns {void}
 */
function showStep(at) {
  current = Math.max(0, Math.min(at, trace.steps.length - 1));
  const step = trace.steps[current];
  const wrong = current === trace.wrong_step;
  slider.value = `${current}`;
  part('count').textContent = `Step ${current + 1} of ${trace.steps.length}`;
  part('story').textContent = (wrong ? 'This is the step to look at. ' : '') + storyOf(step);
  document.getElementById('explanation')?.toggleAttribute('hidden', !wrong && current < trace.steps.length - 1);
  const callers = stackAt(current).map(placeOf);
  const here = codeRows.find((row) => row.dataset.place === placeOf(step));
  for (const row of codeRows) row.className = callers.includes(row.dataset.place ?? '') ? 'marked' : '';
  if (here) here.className = wrong ? 'current fail' : 'current';
  const pane = /** @type {HTMLElement} */ (part('code').parentElement);
  pane.scrollTop = (here?.offsetTop ?? 0) - pane.clientHeight / 2;
  showFrames();
  const screenSoFar = part('shown-screen');
  screenSoFar.textContent = trace.steps.slice(0, current + 1).map((each) => each.screen ?? '').join('');
  screenSoFar.scrollTop = screenSoFar.scrollHeight;
}

/**
 * Past the rounds of a long loop, or else past a call, but never past the mistake.
 * @returns {void}
 */
function skip() {
  const depth = trace.steps[current].stack.length;
  const fold = trace.folds.find(({from, to}) => from <= current + 1 && current + 1 < to);
  const sameCall = trace.steps.findIndex((step, at) => at > current && step.stack.length <= depth);
  const next = fold?.to ?? (sameCall < 0 ? trace.steps.length : sameCall);
  showStep(trace.wrong_step !== null && trace.wrong_step > current ? Math.min(next, trace.wrong_step) : next);
}

/** @type {[key: string, button: string, action: () => void][]} */
const stepKeys = [
  ['ArrowLeft', 'back', () => showStep(current - 1)],
  ['ArrowRight', 'forward', () => showStep(current + 1)],
  ['ArrowDown', 'over', skip],
  ['w', 'wrong', () => showStep(trace.wrong_step ?? current)],
];
for (const [, button, action] of stepKeys) part(button).onclick = action;
addEventListener('keydown', (press) => {
  const command = stepKeys.find(([key]) => key === press.key);
  if (!command || press.ctrlKey || press.metaKey || press.altKey) return;
  press.preventDefault();
  command[2]();
});
part('wrong').hidden = trace.wrong_step === null;
slider.max = `${trace.steps.length - 1}`;
slider.oninput = () => showStep(Number(slider.value));
addEventListener('resize', () => showStep(current));
showStep(0);
