// The claims, part by part, with the recorded findings until this browser has its own.
import {
  describeBounds,
  describeRange,
  describeValue,
  TOO_CLOSE,
} from '../../bench/claims/claim.js';
import { MARGIN } from '../../bench/estimate.js';
import { percent } from '../../bench/format.js';
import recorded from '../../bench/results/claims.json' with { type: 'json' };
import { byId, show } from '../site/dom.js';
import { element } from './elements.js';
import { describeRun } from './sources.js';

/** @import { Part, Verdict } from '../../bench/claims/claim.js' */
/** @import { Finding } from '../../bench/sections/claims.js' */

const RECORDED = /** @type {Finding[]} */ (recorded.rows);
/** @type {Record<Verdict, { className: string, tally: string }>} */
const VERDICTS = {
  holds: { className: 'holds', tally: 'Hold' },
  partly: { className: 'partly', tally: 'Partly' },
  fails: { className: 'fails', tally: 'Fail' },
  [TOO_CLOSE]: { className: 'close', tally: 'Too close to call' },
};
/** A gauge reaches this many times above and below its bounds' middle, on a logarithmic scale. */
const REACH = 4;

/** @param {string} className @param {(Node | string)[]} children */
const span = (className, ...children) => element('span', { className }, ...children);

/** @param {Verdict} verdict @param {string} [text] */
const badge = (verdict, text = verdict) =>
  element('b', { className: `badge ${VERDICTS[verdict].className}` }, text);

/** The range of a timed part, drawn over the values that would pass. @param {Part} part */
function gauge({ atLeast, atMost, value, low, high, verdict }) {
  if (!low || !high) return '';
  const middle = Math.sqrt(Number(atLeast ?? atMost) * Number(atMost ?? atLeast));
  /** @param {number} at */
  const place = (at) => Math.min(1, Math.max(0, (1 + Math.log(at / middle) / Math.log(REACH)) / 2));
  /** @param {string} className @param {number} from @param {number} to */
  function stretch(className, from, to) {
    const mark = element('i', { className });
    mark.style.left = `${100 * place(from)}%`;
    mark.style.width = `${100 * (place(to) - place(from))}%`;
    return mark;
  }
  return element(
    'span',
    { className: `gauge ${VERDICTS[verdict].className}`, ariaHidden: 'true' },
    stretch('passing', atLeast ?? 0, atMost ?? Number.POSITIVE_INFINITY),
    stretch('range', low, high),
    stretch('value', value, value),
  );
}

/** @param {Part} part */
const resultOf = (part) => [
  span('measured', element('b', {}, describeValue(part)), ' ', span('note', describeRange(part))),
  gauge(part),
  span(`outcome ${VERDICTS[part.verdict].className}`, part.verdict),
];

/** @param {Finding} finding @param {boolean} isMeasured If not, only its rules are shown. */
function itemOf({ id, claim, setUp, remark = '', parts, verdict }, isMeasured) {
  const lines = parts.map((part) =>
    element(
      'li',
      {},
      span('rule', part.what, ' ', span('bounds', `must be ${describeBounds(part)}`)),
      ...(isMeasured ? resultOf(part) : [span('measured', '–')]),
    ),
  );
  return element(
    'li',
    { id },
    element('h3', {}, id),
    isMeasured ? badge(verdict) : span('badge waiting', 'not measured'),
    element('p', { className: 'claim' }, claim),
    element('ul', { className: 'parts' }, ...lines),
    element('p', { className: 'note' }, isMeasured ? `${setUp} ${remark}` : setUp),
  );
}

/** @param {Finding[]} findings */
const tallyOf = (findings) =>
  Object.entries(VERDICTS).map(([verdict, { tally }]) => {
    const { length } = findings.filter((finding) => finding.verdict === verdict);
    return badge(/** @type {Verdict} */ (verdict), `${tally}: ${length}`);
  });

/** @param {import('./run.js').Run} [run] */
export function drawClaims(run) {
  const isOwn = run && (run.state === 'running' || run.rows.length > 0);
  /** @type {Finding[]} */
  const findings = isOwn ? run.rows : RECORDED;
  const items = RECORDED.map((past) => {
    const finding = findings.find(({ id }) => id === past.id);
    return itemOf(finding ?? past, Boolean(finding));
  });
  byId('claims-list').replaceChildren(...items);
  byId('claims-tally').replaceChildren(...tallyOf(findings));
  show({
    'claims-source': isOwn
      ? describeRun(run)
      : `Recorded by this project on ${recorded.environment}. Press Measure to test them in this browser.`,
  });
}

show({ margin: percent(MARGIN) });
