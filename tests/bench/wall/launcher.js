// The card that everyone gets first.

import { seeEverything } from '../../support/kudos.js';
import { kudosLike, newDraft, plantMany } from './lists.js';

const LIMIT_BYTES = 50_000;

async function launch(visitor) {
  await visitor.open({}, { mode: 'inline' });
  await visitor.until('feedAt');
  return visitor.traffic();
}

export async function measureLauncher({ report, inNewBrowser }) {
  report.traffic('The launcher', await inNewBrowser(launch), LIMIT_BYTES);
}

export async function measurePopularLauncher({ tenant, report, inNewBrowser }) {
  const people = await tenant.sql("SELECT id FROM site_users WHERE site = '/sites/kudos' AND login GLOB 'i:*' ORDER BY id DESC LIMIT 6300");
  const take = (count) => people.splice(0, count).map(({ id }) => id);
  const [[AuthorId], draft, Message] = [take(1), newDraft(), 'For all twenty of you'];
  const card = take(20).map((RecipientId) => kudosLike({ AuthorId, RecipientId, Message, ValueKey: 'teamwork' }, draft));
  await tenant.plant('KudosWall', card);
  await tenant.plant('KudosWallResponses', take(250).map((AuthorId) => ({ AuthorId, Kind: 'thanks', CardKey: card[0].GroupKey })));
  await plantMany(tenant, 'KudosWallPreferences', take(6000).map((AuthorId) => ({ AuthorId, HideFromBoards: true })));

  await seeEverything(tenant);
  const traffic = await inNewBrowser(async (visitor) => {
    const traffic = await launch(visitor);
    const newest = await visitor.card.getByRole('article').first().textContent();
    if (!newest.includes(Message)) throw new Error(`The launcher starts with another card: ${newest}`);
    return traffic;
  });
  report.traffic('The launcher, with 6,000 opt-outs and 250 added thanks on a card for 20', traffic, LIMIT_BYTES);
}
