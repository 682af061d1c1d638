// The views that have a total: a period and a person, in a new browser and in one that has counted before.

import { board, filter, total } from '../../support/kudos.js';
import { countKudos, periods, prepareTenChanges } from './lists.js';
import { timeChange } from './probes.js';
import { counted, kilobytes, seconds } from './report.js';

const BASE_BYTES = 100_000;
const BYTES_PER_KUDOS = 200;
const RETURN_MS = 1000;
/** Each is a select and the place of an option, and gives other boards than the one before. */
const FILTER_CHANGES = [['Value', 1], ['Value', 0], ['Team', 1], ['Value', 2], ['Team', 2], ['Value', 0], ['Team', 0], ['Value', 3], ['Value', 0]];

async function reportFirstVisit({ tenant, report }, name, visit, condition, rowsReadTwice = 0) {
  const inSql = await countKudos(tenant, condition);
  report.total(name, visit.total, inSql);
  report.traffic(`${name} (${counted(inSql)})`, visit, BASE_BYTES + BYTES_PER_KUDOS * (inSql + rowsReadTwice));
}

/** A person's own rows are allowed as many bytes as a period's, and so are those that "New for you" reads for itself. */
export async function measurePeople(bench) {
  const siteUsers = "SELECT id, substr(login, instr(login, 'ship|') + 5) user FROM site_users WHERE site = '/sites/kudos'";
  const mostThanked = 'SELECT RecipientId FROM KudosWall GROUP BY 1 ORDER BY count(*) DESC LIMIT 1';
  for (const [name, show, column, who] of [
    ['My kudos, received', 'received', 'RecipientId', "title = 'Maya Lindqvist'"],
    ['My kudos, given', 'given', 'AuthorId', "title = 'Maya Lindqvist'"],
    ['My kudos, for the most thanked', 'received', 'RecipientId', `id = (${mostThanked})`],
  ]) {
    const [{ id, user }] = await bench.tenant.sql(`${siteUsers} AND ${who}`);
    const visit = await bench.inNewBrowser((visitor) => visitor.count({ show, period: 'all-time' }, { user }));
    const news = await countKudos(bench.tenant, `RecipientId = ${id} AND Created >= date('now', '-90 days')`);
    await reportFirstVisit(bench, `${name}, all time, first visit`, visit, `${column} = ${id}`, news);
  }
}

export async function measurePeriods(bench) {
  for (const period of periods()) await bench.inNewBrowser((visitor) => visitTwice(bench, visitor, period));

  const { period, name, condition } = periods().find(({ period }) => period === 'last-month');
  const inline = await bench.inNewBrowser((visitor) => visitor.count({ period }, { mode: 'inline' }));
  await reportFirstVisit(bench, `${name}, first visit, as an inline answer`, inline, condition);
  const chosen = await bench.inNewBrowser(async (visitor) => {
    await visitor.count({});
    await bench.tenant.clearRequests();
    await filter(visitor.card, 'Period').selectOption(name);
    await total(visitor.card).filter({ hasText: name }).waitFor();
    return { ...(await visitor.traffic()), total: await visitor.total() };
  });
  await reportFirstVisit(bench, `${name}, first visit, chosen on the open wall`, chosen, condition);
}

async function visitTwice(bench, visitor, { period, name, condition }) {
  const { tenant, report } = bench;
  const makeChanges = await prepareTenChanges(tenant, { name, condition });
  const first = await visitor.count({ period });
  await visitor.until('savedBytes');
  await reportFirstVisit(bench, `${name}, first visit`, first, condition);
  report.note('… time to the feed, and to the total', `${seconds(first.feedMs)}, ${seconds(first.totalMs)}`);
  if (period === 'all-time') {
    await reportStrain(report, visitor);
    report.note('… kept in the browser', kilobytes((await visitor.seen()).savedBytes));
    await reportFiltering(report, visitor);
  }

  await makeChanges();
  const second = await visitor.count({ period });
  report.total(`${name}, after ten changes`, second.total, await countKudos(tenant, condition));
  report.traffic(`${name}, in a new frame after ten changes`, second, BASE_BYTES);
  report.time('… time to the total', second.totalMs, RETURN_MS);
  if (period === 'all-time') {
    await visitor.until('savedBytes');
    await reportStrain(report, visitor);
  }
}

async function reportStrain(report, visitor) {
  const { longestTask } = await visitor.seen();
  report.note('… longest main-thread task', longestTask ? `${Math.round(longestTask)} ms` : 'under 50 ms');
  const { wasm, heaps } = await visitor.memory();
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  report.note('… memory', `${megabytes(wasm + heaps)}, of which wasm ${megabytes(wasm)}`);
}

async function reportFiltering(report, { page, card }) {
  const times = [];
  for (const [name, index] of FILTER_CHANGES) {
    await board(card, 'Top givers').last().getByRole('button').waitFor();
    await page.waitForTimeout(500);
    times.push(Math.round(await filter(card, name).evaluate(timeChange, index)));
  }
  times.sort((a, b) => a - b);
  report.note('… from a filter to repainted boards: median, worst of nine', `${times[4]} ms, ${times[8]} ms`);
}
