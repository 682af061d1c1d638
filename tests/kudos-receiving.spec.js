import { expect, test } from './support/index.js';
import { TOOL, board, briefing, button, copyForReview, emptyWall, feed, openWall, total } from './support/kudos.js';

let drafts = 0;

/** Plants a card as the app would have written it, and gives its key. */
async function give(tenant, Author, recipients, Message, more) {
  const { Id } = await tenant.as(Author).get('/sites/kudos/_api/web/currentuser');
  const GroupKey = `${Id}-draft${(drafts += 1)}`;
  await tenant.plant('KudosWall', [recipients].flat().map((Recipient) => ({ Author, Recipient, Message, GroupKey, ValueKey: 'teamwork', ...more })));
  return GroupKey;
}

const marks = async (tenant) => (await tenant.sql('SELECT Id FROM KudosWallMarks')).length;
const replyBox = (wall) => wall.getByRole('textbox', { name: 'Your reply' });
const replies = (wall) => wall.getByRole('group', { name: 'Replies' });

test.beforeEach(({ tenant }) => emptyWall(tenant));

test('what is new leads the launcher and the wall, once', async ({ workbench, tenant }) => {
  await workbench.set({ quirks: ['replaceFrame'] });
  await give(tenant, 'colleague', 'staff', 'For Maya', { Created: new Date(Date.now() - 40 * 86_400_000).toISOString() });
  for (const number of [1, 2, 3]) await give(tenant, 'owner', 'member', `Newer ${number}`);

  const card = await workbench.fire(TOOL);
  await expect(card.getByText('1 new for you')).toBeVisible();
  await expect(card.getByRole('article')).toHaveText([/NewMaya.*For Maya/, /Newer 3/, /Newer 2/]);
  await expect.poll(() => marks(tenant)).toBe(1);

  await button(card, 'Open the wall').click();
  await expect(feed(card)).toHaveText([/NewMaya.*For Maya/, /Newer 3/, /Newer 2/, /Newer 1/]);
  await expect(total(card)).toHaveText('3 kudos · This month');
  await card.expectAccessible();

  await card.setMode('inline');
  await tenant.clearRequests();
  const next = await workbench.fire(TOOL, { anotherCard: true });
  await expect.poll(async () => (await tenant.requests()).some(({ url }) => url.includes('KudosWallMarks'))).toBe(true);
  await expect(next.getByRole('article')).toHaveText([/Newer 3/, /Newer 2/, /Newer 1/]);
  expect(await marks(tenant)).toBe(1);
});

test('news that were never on screen stay new', async ({ workbench, tenant }) => {
  await give(tenant, 'colleague', 'staff', 'For Maya');
  await workbench.page.context().addInitScript(() => {
    const below = new CSSStyleSheet();
    below.replaceSync('body { padding-top: 3000px }');
    document.adoptedStyleSheets = [below];
  });
  const tab = await workbench.openTab();
  await expect(feed(tab)).toHaveText([/New.*For Maya/]);
  await expect(board(tab, 'Most recognised')).toHaveCount(1);
  expect(await marks(tenant)).toBe(0);
  await tab.getByText('1 new for you').scrollIntoViewIfNeeded();
  await expect.poll(() => marks(tenant)).toBe(1);
});

test('a kudos to a team is its members’, and counts once', async ({ workbench, tenant }) => {
  const [{ TeamKey }] = await tenant.sql("SELECT TeamKey FROM KudosWallDepartments JOIN people ON department = Title WHERE name = 'Maya Lindqvist'");
  await give(tenant, 'owner', [null], 'All of you', { Kind: 'team', TeamKey, RecipientTeamKey: TeamKey });
  const wall = await openWall(workbench, { show: 'received' });
  await expect(feed(wall)).toHaveText([/New.*The whole team.*All of you/]);
  await expect(total(wall)).toHaveText('1 kudos · This year');
  await expect(button(wall, 'Hide from the wall')).toHaveCount(0);
  await workbench.set({ user: 'colleague' });
  await expect(total(wall)).toHaveText('0 kudos · This year');
});

test('a reply survives a reload and a lost answer, and can be reported and withdrawn', async ({ workbench, tenant }) => {
  await give(tenant, 'colleague', 'member', 'For Marcus');
  const wall = await openWall(workbench);
  await button(wall, 'Reply').click();
  await expect(replyBox(wall)).toBeFocused();
  await replyBox(wall).fill('<b>Agreed</b>');
  await wall.reload();
  await expect(replyBox(wall)).toHaveValue('<b>Agreed</b>');
  await tenant.faults({ kind: 'lostReply', method: 'POST', url: 'KudosWallResponses', times: 1 });
  await button(wall, 'Send reply').click();
  await expect(replies(wall)).toHaveText(/Maya Lindqvist.*<b>Agreed<\/b>/);
  await expect(button(wall, 'Reply')).toBeFocused();
  await wall.expectAccessible();

  await workbench.set({ user: 'member' });
  await button(wall, 'Report this reply').click();
  await wall.getByRole('textbox', { name: 'What is wrong with this reply?' }).fill('Shouting');
  await button(wall, 'Send report').click();
  await expect(wall.getByText('Reported to the site’s owners.')).toBeVisible();
  expect(await tenant.sql("SELECT Message FROM KudosWallResponses r JOIN KudosWallReports ON ResponseId = r.Id WHERE Reason = 'Shouting'")).toEqual([{ Message: '<b>Agreed</b>' }]);

  await workbench.set({ user: 'staff' });
  await button(wall, 'Withdraw my reply').click();
  await button(wall, 'Yes, withdraw it').click();
  await expect(replies(wall)).toHaveCount(0);
  expect(await tenant.sql("SELECT Id FROM KudosWallResponses WHERE Message LIKE '%Agreed%'")).toEqual([]);
});

test('many replies are folded', async ({ workbench, tenant }) => {
  const CardKey = await give(tenant, 'colleague', 'member', 'Popular');
  await tenant.plant('KudosWallResponses', Array.from({ length: 70 }, (_, number) => ({ Author: 'owner', Kind: 'reply', CardKey, Message: `Number ${number}.` })));
  const wall = await openWall(workbench);
  await expect(button(wall, 'Report this reply')).toHaveCount(2);
  await button(wall, 'Show all replies').click();
  await expect(button(wall, 'Report this reply')).toHaveCount(70);
});

test('a recipient hides a kudos from everyone, and brings it back', async ({ workbench, tenant }) => {
  await give(tenant, 'colleague', 'staff', 'Too personal');
  const wall = await openWall(workbench);
  await button(wall, 'Hide from the wall').click();
  await expect(total(wall)).toHaveText('0 kudos · This month');
  await button(wall, 'Undo').click();
  await expect(board(wall, 'Most recognised')).toHaveText([/Maya/]);
  await button(wall, 'Hide from the wall').click();
  await expect(feed(wall)).toHaveCount(0);

  await workbench.set({ user: 'member' });
  await expect(total(wall)).toHaveText('0 kudos · This month');
  await expect.poll(() => briefing(workbench)).toContain('"total":0');

  await workbench.set({ user: 'staff' });
  await button(wall, 'My settings').click();
  await button(wall, 'Kudos I have hidden').click();
  await button(wall, 'Show on the wall again').click();
  await expect(wall.getByText('Nothing is hidden here')).toBeVisible();
  await button(wall, 'Back').click();
  await expect(feed(wall)).toHaveText([/Too personal/]);
});

test.describe('a review', () => {
  for (const quirks of [[], ['lenientFrame']]) {
    test(`is copied as it stands now, in a frame with ${quirks.length ? 'the' : 'no'} clipboard API`, async ({ workbench, tenant }) => {
      await workbench.set({ quirks });
      const CardKey = await give(tenant, 'colleague', 'staff', 'Stays');
      await give(tenant, 'owner', 'staff', 'Goes');
      const wall = await openWall(workbench);
      await button(feed(wall), 'Alan Partridge').click();
      await wall.getByRole('combobox', { name: 'Value' }).selectOption('Innovation');
      await button(wall, 'Back').click();
      await button(wall, 'My kudos').click();
      await expect(total(wall)).toHaveText('2 kudos · This year');

      const [{ Id }] = await tenant.sql("SELECT Id FROM KudosWall WHERE Message = 'Goes'");
      await tenant.control('DELETE', `lists/KudosWall/items/${Id}`);
      await tenant.plant('KudosWallResponses', [{ Author: 'owner', Kind: 'thanks', CardKey }, { Author: 'member', Kind: 'reply', CardKey, Message: 'Seconded' }]);
      expect(await copyForReview(workbench, wall)).toMatch(
        /^Kudos received by Maya Lindqvist: 1\nThis year \(.+ to .+\)\n\n.+, from Alan Partridge to Maya Lindqvist \(Teamwork\):\nStays\nThanks added by Olivia Hartley\nMarcus Reid replied: Seconded$/,
      );
    });
  }

  test('is selected where nothing can be copied, until the view changes', async ({ workbench, tenant }) => {
    await give(tenant, 'colleague', 'staff', 'Stays');
    const wall = await openWall(workbench, { show: 'received' });
    await expect(feed(wall)).toHaveCount(1);
    await feed(wall).evaluate(() => (document.execCommand = () => false));
    await button(wall, 'Copy for a review').click();
    const text = wall.getByRole('textbox', { name: /Selected for you/ });
    await expect(text).toBeFocused();
    expect(await text.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toMatch(/^Kudos received.*Stays$/s);
    await button(wall, 'Hide from the wall').click();
    await expect(text).toHaveCount(0);
  });
});

test('long words are folded, and only an https address opens', async ({ workbench, tenant }) => {
  await give(tenant, 'colleague', 'member', `${'a\n'.repeat(240)}The end`);
  await give(tenant, 'colleague', 'member', `Top${'\n'.repeat(400)}https://example.com/notes?a=1, http://example.com <a href="https:x">`);
  const card = await workbench.fire(TOOL);
  await expect(card.getByRole('article')).toHaveCount(2);
  for (const article of await card.getByRole('article').all()) expect((await article.boundingBox()).height).toBeLessThan(360);
  await card.getByRole('link').click();
  await expect.poll(() => workbench.calls('openLinkAsync')).toMatchObject([{ args: ['https://example.com/notes?a=1'] }]);
  await button(card, 'Show more').click();
  await expect(card.getByText('The end')).toBeVisible();
  await expect(button(card, 'Show less')).toBeFocused();
});

test('a kudos that was hidden after the wall opened is not newly shown', async ({ workbench, tenant }) => {
  const HiddenCard = await give(tenant, 'colleague', 'member', 'Hidden meanwhile');
  for (let number = 0; number < 12; number += 1) await give(tenant, 'owner', 'colleague', `Newer ${number}`);
  const wall = await openWall(workbench);
  await expect(wall.getByRole('article')).toHaveCount(12);
  await tenant.plant('KudosWallPreferences', [{ Author: 'member', HiddenCard, HideFromBoards: false }]);
  await workbench.page.clock.setFixedTime(Date.now() + 11_000);
  await button(wall, 'Show more kudos').click();
  await expect(total(wall)).toContainText('12 kudos');
  await expect(wall.getByText('Hidden meanwhile')).toHaveCount(0);
});

test('an older new kudos names all its recipients, and is no longer news once hidden', async ({ workbench, tenant }) => {
  await give(tenant, 'colleague', ['staff', 'member'], 'For both', { Created: new Date(Date.now() - 70 * 86_400_000).toISOString() });
  await give(tenant, 'owner', 'member', 'Of this month');
  const wall = await openWall(workbench);
  await expect(feed(wall).first()).toContainText(/Maya Lindqvist.*Marcus Reid/);
  await expect.poll(() => briefing(workbench)).toContain('Of this month');
  expect(await briefing(workbench)).not.toContain('For both');
  await button(wall, 'Hide from the wall').click();
  await expect(feed(wall)).toHaveText([/Of this month/]);
  await expect(wall.getByText('new for you')).toHaveCount(0);
});
