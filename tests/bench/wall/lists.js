// The lists by SQL, which shares no code with the wall: what a total should be, and rows to change.

import { randomBytes } from 'node:crypto';

/** The seed's. */
const TIME_ZONE = 'Europe/London';
const ROWS_PER_PLANTING = 4000;

const GIVER = 'CAST(GroupKey AS INTEGER)';
const IS_FORMAT_1_THANKS = `${GIVER} NOT IN (0, AuthorId) AND GroupKey GLOB ${GIVER} || '-?*'
  AND substr(GroupKey, instr(GroupKey, '-') + 1) NOT GLOB '*[^0-9a-z]*'`;
const IS_KUDOS = `Created NOT NULL AND AuthorId NOT NULL AND RecipientId NOT NULL AND (${IS_FORMAT_1_THANKS}) IS NOT TRUE`;

/** Each has the tool's argument, its name on screen, and a SQL condition. */
export function periods() {
  const inZone = (date, options) => date.toLocaleString('en', { timeZone: TIME_ZONE, ...options });
  const [month, year] = inZone(new Date(), { year: 'numeric', month: 'numeric' }).split('/').map(Number);
  const monthStart = (number) => {
    const inUtc = Date.UTC(year, number - 1);
    const hoursAhead = Number(inZone(new Date(inUtc), { hour: 'numeric', hourCycle: 'h23' }));
    return new Date(inUtc - hoursAhead * 3_600_000).toISOString().replace('.000', '');
  };
  const months = (first, length) => `Created >= '${monthStart(first)}' AND Created < '${monthStart(first + length)}'`;
  return [
    ['this-month', 'This month', months(month, 1)],
    ['last-month', 'Last month', months(month - 1, 1)],
    ['this-quarter', 'This quarter', months(month - ((month - 1) % 3), 3)],
    ['this-year', 'This year', months(1, 12)],
    ['all-time', 'All time', 'TRUE'],
  ].map(([period, name, condition]) => ({ period, name, condition }));
}

export async function countKudos(tenant, condition) {
  return (await tenant.sql(`SELECT count(*) n FROM KudosWall WHERE ${IS_KUDOS} AND ${condition}`))[0].n;
}

/** Rows from all over a period. */
export async function sampleRows(tenant, { name, condition }, wanted) {
  const rows = await tenant.sql(`SELECT * FROM KudosWall WHERE ${condition} ORDER BY Id % 997, Id LIMIT ${wanted}`);
  if (rows.length === 0) throw new Error(`${name} has no kudos. Measure with more.`);
  return rows;
}

export const newDraft = () => randomBytes(8).toString('hex');

/** A row as the app writes one, with the people, date and words of `model`. */
export function kudosLike({ AuthorId, RecipientId, Created, Message, ValueKey, TeamKey }, draft = newDraft()) {
  const keys = {
    GroupKey: `${AuthorId}-${draft}`,
    SendKey: `${AuthorId}.${RecipientId}.${draft}`,
    GiverKey: String(AuthorId),
    RecipientKey: String(RecipientId),
  };
  return { AuthorId, RecipientId, Created, Message, ValueKey, TeamKey, ...keys };
}

/** In parts, since a request's size is limited. */
export async function plantMany(tenant, list, rows) {
  for (let start = 0; start < rows.length; start += ROWS_PER_PLANTING) {
    await tenant.plant(list, rows.slice(start, start + ROWS_PER_PLANTING));
  }
}

/** Prepares ten changes to a period, and gives the function that makes them. Together they leave the list's size as it was. */
export async function prepareTenChanges(tenant, period) {
  const rows = await sampleRows(tenant, period, 9);
  if (rows.length < 9) throw new Error(`${period.name} has too few kudos for ten changes. Measure with more.`);
  const item = ({ Id }) => `lists/KudosWall/items/${Id}`;
  const [restored, redated, ...others] = rows;
  await tenant.control('POST', `${item(restored)}/recycle`);
  return async () => {
    await tenant.plant('KudosWall', others.slice(0, 4).map((row) => kudosLike(row)));
    for (const row of others.slice(-4)) await tenant.control('POST', `${item(row)}/recycle`);
    await tenant.control('POST', `${item(restored)}/restore`);
    await tenant.control('PATCH', item(redated), { Created: '2019-05-01T12:00:00Z' });
  };
}
