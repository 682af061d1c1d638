import { expect, test } from './support/index.js';
import { TOOL, board, briefing, button, emptyWall, feed, filter, openWall, total } from './support/kudos.js';

const kudos = (Author, Recipient, Message, more) => ({ Author, Recipient, Message, ValueKey: 'teamwork', TeamKey: 'finance', ...more });
const searchBox = (wall) => wall.getByRole('searchbox', { name: 'Search people or words' });

test('on 4 January the wall and My kudos show what came before, and say so', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  await tenant.plant('KudosWall', [kudos('owner', 'staff', 'In March', { Created: '2025-03-10T10:00:00Z' }), kudos('owner', 'member', 'In December', { Created: '2025-12-20T10:00:00Z' })]);
  await workbench.page.clock.setFixedTime('2026-01-04T12:00:00Z');
  const wall = await openWall(workbench);
  await expect(total(wall)).toHaveText('1 kudos · Last month');
  await expect(wall.getByText('Nothing yet this month')).toBeVisible();
  await expect.poll(() => briefing(workbench)).toContain('"period":"last-month","chosenPeriodWithNoKudosYet":"this-month"');

  await button(wall, 'My kudos').click();
  await expect(total(wall)).toHaveText('1 kudos · Last year');
  await expect(feed(wall)).toHaveText([/In March/]);

  await button(wall, 'All kudos').click();
  await filter(wall, 'Period').selectOption('Date range');
  await wall.getByLabel('First day').fill('2025-03-10');
  await expect(feed(wall)).toHaveCount(2);
  await wall.getByLabel('Last day').fill('2025-03-09');
  await expect(wall.getByText('This can’t be before the first day.')).toBeVisible();
  await wall.getByLabel('Last day').fill('2025-03-10');
  await expect(feed(wall)).toHaveText([/In March/]);
});

test.describe('in a long list', () => {
  test.use({ server: { kudos: 7000, people: 300 } });

  test('matches show while the search goes on, and give no count', async ({ workbench, tenant }) => {
    await tenant.plant('KudosWall', [kudos('owner', 'member', 'A new Zebra'), kudos('owner', 'member', 'An old zèbra', { Created: '2020-01-01T00:00:00Z' })]);
    const wall = await openWall(workbench, { period: 'all-time' });
    await expect(total(wall)).toBeVisible();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    let requests = 0;
    await workbench.page.route(/select=Id,Message,TeamKey/, async (route) => {
      if ((requests += 1) > 3) await held;
      await route.continue();
    });
    await searchBox(wall).fill('zebra');
    await expect(feed(wall)).toHaveText([/A new Zebra/]);
    await expect(wall.getByRole('progressbar', { name: 'Searching…' })).toHaveAttribute('value', /\d/);
    release();
    await expect(feed(wall)).toHaveText([/A new Zebra/, /An old zèbra/]);
    await expect(wall.getByText('Kudos with “zebra” · All time')).toBeVisible();
    await expect.poll(() => briefing(workbench)).toMatch(/"searchedFor":"zebra".*"total":null.*"boards":\[\]/);
    await wall.expectAccessible();
  });
});

test('the search box finds a person, within the period', async ({ workbench }) => {
  const wall = await openWall(workbench, { period: 'last-year' });
  await searchBox(wall).fill('partridge');
  await wall.getByRole('group', { name: 'People' }).getByRole('button', { name: /Alan Partridge/ }).click();
  await expect(wall.getByRole('heading', { name: 'Alan Partridge' })).toBeFocused();
  await expect(total(wall)).toContainText('Last year');
  await expect(searchBox(wall)).toHaveValue('');
});

test('a name on a board opens just the kudos behind its figure', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  await tenant.plant('KudosWall', [kudos('owner', 'member', 'First'), kudos('owner', 'member', 'Same day'), kudos('owner', 'colleague', 'Another value', { ValueKey: 'innovation' })]);
  const wall = await openWall(workbench, { value: 'Teamwork' });
  await button(board(wall, 'Top givers'), 'Olivia Hartley').click();
  await expect(total(wall)).toHaveText('1 kudos · This month');
  await expect(feed(wall)).toHaveText([/First/]);
  await button(wall, 'Include the rest').click();
  await expect(feed(wall)).toHaveText([/Same day/, /First/]);
});

test('namesakes on a board differ, and a leaver is marked and gains no thanks', async ({ workbench, tenant }) => {
  const namesakes = await tenant.sql('SELECT upn FROM people WHERE name = (SELECT name FROM people GROUP BY name ORDER BY count(*) DESC)');
  const [left] = await tenant.sql("SELECT upn FROM people WHERE name = 'Victor Lang'");
  const { Id } = await tenant.as('owner').get('/sites/kudos/_api/web/currentuser');
  await emptyWall(tenant);
  await tenant.plant('KudosWall', [...namesakes.map(({ upn }) => kudos('owner', upn, 'Namesake')), kudos('owner', left.upn, 'Farewell', { GroupKey: `${Id}-farewell` })]);

  const wall = await openWall(workbench);
  await expect(feed(wall).first()).toContainText('Victor LangHas left');
  await expect(button(wall, 'Add my thanks')).toHaveCount(0);
  await expect.poll(async () => new Set(await board(wall, 'Most recognised').allTextContents()).size).toBe(namesakes.length + 1);

  await tenant.faults('noGraphConsent');
  await wall.reload();
  await button(wall, 'Add my thanks').click();
  await expect(feed(wall).first()).toContainText('Has left');
  expect(await tenant.sql("SELECT Id FROM KudosWallResponses WHERE CardKey LIKE '%farewell'")).toEqual([]);
});

test.describe('on a page', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = (tab) => tab.evaluate(() => navigator.clipboard.readText());

  test('Back, Forward and a reload keep the view, and its link opens it for a colleague', async ({ workbench }) => {
    const tab = await workbench.openTab();
    await filter(tab, 'Period').selectOption('All time');
    await button(tab, 'My kudos').click();
    await filter(tab, 'Period').selectOption('Last year');
    await expect(total(tab)).toContainText('Last year');
    await tab.reload();
    await expect(button(tab, 'My kudos')).toHaveAttribute('aria-pressed', 'true');
    await tab.goBack();
    await tab.goBack();
    await expect(total(tab)).toContainText('All time');
    await tab.goForward();
    await tab.goForward();
    await expect(total(tab)).toContainText('Last year');

    await button(tab, 'Copy a link to this view').click();
    await expect(tab.getByText('Link copied.').last()).toBeVisible();
    const other = await workbench.openTab(await copied(tab), { user: 'colleague' });
    await expect(other.getByRole('heading', { name: 'Maya Lindqvist' })).toBeVisible();
    await expect(total(other)).toContainText('Last year');
  });

  test('a kudos’s link opens it whatever its date, until it is hidden', async ({ workbench, tenant }) => {
    const [id] = await tenant.plant('KudosWall', [kudos('owner', 'member', 'Long ago', { Created: '2020-01-01T00:00:00Z' })]);
    const tab = await workbench.openTab('?kudosPeriod=2020-01-01..2020-01-01');
    await button(tab, 'Copy link').click();
    await expect(tab.getByText('Link copied.').last()).toBeVisible();
    const link = await copied(tab);
    expect(link).toMatch(new RegExp(`Home.aspx\\?kudos=${id}$`));

    const recipient = await workbench.openTab(link, { user: 'member' });
    await expect(feed(recipient).first()).toContainText('Long ago');
    await button(feed(recipient).first(), 'Hide from the wall').click();
    await expect(recipient.getByText('Long ago')).toHaveCount(0);
    await tab.goto(link);
    await expect(tab.getByText('The kudos in that link is no longer on the wall.')).toBeVisible();
    await expect(tab.getByText('Long ago')).toHaveCount(0);
  });

  test('on a phone the words come first, and the filters and settings are a tap away', async ({ workbench }) => {
    const tab = await workbench.openTab('?kudosPeriod=all-time');
    await tab.setViewportSize({ width: 360, height: 640 });
    await expect(tab.getByRole('article').first().getByRole('paragraph')).toBeInViewport();
    await expect(filter(tab, 'Team')).toBeHidden();
    await button(tab, 'Filters').click();
    await expect(filter(tab, 'Team')).toBeInViewport();
    await button(tab, 'My settings').click();
    await expect(tab.getByRole('checkbox', { name: 'Keep my name off the boards' })).toBeInViewport();
    expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });
});

test('the answer card takes the new periods', async ({ workbench }) => {
  await expect(total(await workbench.fire(TOOL, { period: 'last-quarter' }))).toContainText('Last quarter');
});
