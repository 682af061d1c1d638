// A large period's first visit, when every answer takes a second.

import { countKudos, kudosLike, periods, plantMany, sampleRows } from './lists.js';
import { counted, seconds } from './report.js';

const KUDOS = 100_000;
const LIMIT_MS = 30_000;

export async function measureSlowService({ tenant, report, inNewBrowser }) {
  const { period, name, condition } = await periodOfTheRightSize(tenant);
  await tenant.faults({ kind: 'latency', milliseconds: 1000 });
  const visit = await inNewBrowser((visitor) => visitor.count({ period }));
  await tenant.faults();
  report.total(`${name}, at 1 s a request`, visit.total, await countKudos(tenant, condition));
  report.time(`${name} (${counted(visit.total)}), first visit at 1 s a request, in ${visit.requests} requests`, visit.totalMs, LIMIT_MS);
  report.note('… longest that the progress shown stands still', seconds(visit.longestStandstill), 'No stall');
}

/** All time, unless that holds too many. Then the largest period that doesn't is filled up to the number. */
async function periodOfTheRightSize(tenant) {
  const sized = [];
  for (const period of periods()) sized.push({ ...period, size: await countKudos(tenant, period.condition) });
  const allTime = sized.at(-1);
  if (allTime.size <= KUDOS) return allTime;
  const bySize = sized.toSorted((a, b) => a.size - b.size);
  const period = bySize.findLast(({ size }) => size <= KUDOS) ?? bySize[0];
  const models = await sampleRows(tenant, period, 1000);
  const missing = Array.from({ length: Math.max(KUDOS - period.size, 0) }, (_, place) => kudosLike(models[place % models.length]));
  await plantMany(tenant, 'KudosWall', missing);
  return period;
}
