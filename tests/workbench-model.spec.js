// A model in Copilot's place: the chat box and `eval`, against a scripted server.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from './support/index.js';
import { openPackage } from './support/packages.js';
import { MODEL_KEY, SILENCE, ScriptedModel, calls, says } from './support/scripted-model.js';
import { ROOT, builtPackage, runWorkbenchWith } from './support/server.js';

const CHOICES = 'ChoiceRelayShowChoices';
const NEXT = 'ChoiceRelayShowNextAction';
const LUNCH = { question: 'Lunch?', options: ['Soup', 'Salad'] };
const env = { WORKBENCH_MODEL_KEY: MODEL_KEY };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async model({}, use) {
    const model = new ScriptedModel();
    await model.start();
    await use(model);
    model.stop();
  },
  server: ({ model }, use) => use({ args: model.args, env }),
});

async function say(page, text) {
  await page.getByLabel('Say something').fill(text);
  await page.getByLabel('Say something').press('Enter');
}

test('Choice Relay’s three turns and Improve with Copilot run by themselves', async ({ workbench, model, page }) => {
  const next = (nextAction) => calls(NEXT, { selectedOption: 'Salad', nextAction, explanation: 'Easy.' });
  const kudos = (message) => calls('KudoswallTool', { recipient: 'Alan Partridge', message });
  const closing = says(`**Pick** <img src=x> ![a](${model.url}/a.png)`);
  const relay = [calls(CHOICES, LUNCH), next('Buy leaves.'), next('Wash leaves.')];
  model.play([...relay, calls('KudoswallTool', { show: 'recognised' }), kudos('Thanks'), kudos('Warm thanks')], closing);
  await workbench.open('');
  await page.getByLabel('Agent').selectOption('Choice Relay');
  await page.getByRole('button', { name: 'Our weekly meeting keeps running over' }).click();
  await expect(page.locator('.model-turn strong')).toHaveText('Pick');
  await expect(page.locator('.model-turn')).toHaveText(`Pick <img src=x> a (${model.url}/a.png)`);
  const { url, headers, body } = model.lastQuestion;
  expect([url, headers.authorization, body.model]).toEqual(['/v1/chat/completions', `Bearer ${MODEL_KEY}`, 'scripted']);
  expect(body.messages[0].content).toContain(openPackage(builtPackage('choice-relay')).agentFile('declarativeAgent.json').instructions);
  expect(body.tools.map((tool) => tool.function.name).sort()).toEqual([CHOICES, NEXT]);

  await workbench.card(1).getByRole('radio', { name: 'Salad' }).check();
  await workbench.card(1).getByRole('button', { name: 'Continue with Copilot' }).click();
  await workbench.card(2).getByLabel('Adjustment').fill('Cheaper');
  await workbench.card(2).getByRole('button', { name: 'Revise with Copilot' }).click();
  await expect(workbench.card(3).getByRole('definition').getByText('Wash leaves.', { exact: true })).toBeVisible();
  const { messages } = model.lastQuestion.body;
  const turn = ['user', 'assistant', 'tool', 'assistant'];
  await expect(page.locator('.model-turn')).toHaveCount(3);
  expect(messages.map(({ role }) => role).slice(0, 6)).toEqual(['system', ...turn, 'user']);
  expect(messages.at(-1).content).toContain('> Cheaper');
  await workbench.expectAccessible();

  await page.getByLabel('Agent').selectOption('Kudos Wall');
  await say(page, 'Who was recognised?');
  await expect.poll(() => workbench.modelContext()).toBeDefined();
  expect(model.lastQuestion.body.messages, 'the other agent’s turns stay out').toHaveLength(2);
  const [{ text: context }] = (await workbench.modelContext()).content;
  await say(page, 'Thank Alan Partridge');
  const draft = workbench.card(5);
  await expect(draft.getByLabel('Message', { exact: true })).toHaveValue('Thanks');
  expect(model.lastQuestion.body.messages.at(-1).content).toContain(`<context>\n${context}`);
  await draft.getByRole('button', { name: 'Improve with Copilot' }).click();
  await draft.getByRole('button', { name: 'Warmer' }).click();
  await expect(workbench.card(6).getByLabel('Message', { exact: true })).toHaveValue('Warm thanks');
  expect(model.lastQuestion.body.messages.at(-1).content).toContain('## Improve my kudos');
});

test('a slow, nonsensical or absent model is explained, and the chat goes on', async ({ workbench, model, page }) => {
  const chat = page.getByRole('form', { name: 'Chat' });
  const again = chat.getByRole('button', { name: 'Try again' });
  const echo = { status: 500, body: `{"error":{"message":"Bad ${MODEL_KEY.replace('/', '\\/')}"}}` };
  const replies = [SILENCE, echo, { body: '<html>' }, calls('Bill', {}), calls(CHOICES, '{"que'), calls(CHOICES, { ...LUNCH, mood: 1 })];
  model.play(replies);
  await page.getByLabel('Agent').selectOption('Choice Relay');
  await say(page, 'Lunch?');
  await expect(chat.getByRole('status')).toHaveText('Waiting for scripted…');
  await expect.poll(() => model.requests).toHaveLength(1);
  await chat.getByRole('button', { name: 'Stop' }).click();
  await model.requests[0].closed;
  for (const problem of [/500.*Bad \[key\]/, /did not answer with a chat completion/, /called "Bill"/, /not a JSON object/]) {
    await again.click();
    await expect(chat.getByRole('alert')).toHaveText(problem);
  }
  await again.click();
  await expect(page.locator('.remark')).toContainText('mood is not an argument of this tool.');
  await expect(workbench.card(1).getByRole('radio', { name: 'Soup' })).toBeVisible();
  expect(model.lastQuestion.body.messages.slice(1)).toEqual([{ role: 'user', content: 'Lunch?' }]);

  replies.push(says('Heard.'));
  // The click on "Try again" was a moment ago, but not in the card.
  await page.locator('#card-1 iframe').evaluate(({ pageLink }) => pageLink.request('sendFollowUpMessageAsync', [[{ type: 'text', text: 'Unasked' }]]));
  await expect(chat.getByRole('status')).toContainText('no action by you');
  expect(replies).toHaveLength(1);
  await chat.getByRole('button', { name: 'Pass it on' }).click();
  await expect(page.locator('.model-turn')).toHaveText('Heard.');

  replies.push(SILENCE);
  await say(page, 'And dinner?');
  await expect.poll(() => replies).toEqual([]);
  await chat.getByRole('button', { name: 'New chat' }).click();
  await model.lastQuestion.closed;
  model.stop();
  await say(page, 'Anybody?');
  await expect(chat.getByRole('alert')).toContainText('cannot be reached');
  expect(JSON.stringify(await workbench.log()) + (await page.content())).not.toContain('made-up');
});

test('only the workbench’s own page reaches the model, and it is never told the key', async ({ runningServer, model, request }) => {
  const data = { today: '2026-11-20', turns: [{ role: 'user', text: 'Hi' }], contexts: [] };
  const post = (headers) => request.post(`${runningServer.url}/workbench/chat/0`, { data, headers });
  for (const Origin of ['http://127.0.0.1:1', 'null']) expect((await post({ Origin })).status()).toBe(403);
  expect((await post({ Host: 'example.test' })).status()).toBe(403);
  expect((await post({ 'Content-Type': 'text/plain' })).status()).toBe(415);
  expect(model.requests).toEqual([]);

  model.script = () => says(`It is ${MODEL_KEY}`);
  expect(await (await post({ Origin: runningServer.url })).json()).toMatchObject({ text: 'It is [key]' });
  model.script = () => ({ status: 401, body: { error: { message: 'Wrong key sk-made***' } } });
  expect(await (await post()).text()).toMatch(/401 Unauthorized. Check the key in WORKBENCH_MODEL_KEY.$/);
  model.script = () => ({ status: 307, headers: { Location: `${model.url}/elsewhere` }, body: 'Moved' });
  expect(await (await post()).text()).toContain('Redirects are not followed');
  expect(model.requests).toHaveLength(3);
  expect(runningServer.output + (await (await request.get(`${runningServer.url}/workbench/catalog`)).text())).not.toContain(MODEL_KEY);
});

test.describe('eval', () => {
  const casesOf = (name) => join(ROOT, 'manifests', name, 'cases.json');
  const evaluate = (folder, name, file, ...args) => runWorkbenchWith({ cwd: folder, env }, 'eval', builtPackage(name), file, ...args);

  /** Gives each case its expected call. */
  function answering(file) {
    const { cases } = JSON.parse(readFileSync(file, 'utf8'));
    return ({ messages }) => {
      const said = messages.slice(1).map(({ content }) => content).join('\n\n');
      const spoken = ({ before = [], say }) => [...before.map(({ text }) => text), say].join('\n\n');
      const { tool, arguments: args, free = [] } = cases.find((one) => spoken(one) === said);
      const own = Object.fromEntries(free.map((name) => [name, name === 'options' ? ['A', 'B'] : 'My own words']));
      return tool ? calls(tool, { ...args, ...own }) : says('What would you like to decide?');
    };
  }

  test('scores a model, lists its misses and exits accordingly', async ({ folder, model }) => {
    const file = casesOf('choice-relay');
    const run = (...args) => evaluate(folder, 'choice-relay', file, ...model.args, ...args);
    model.script = answering(file);
    const perfect = await run('--model-option', 'temperature=0');
    expect(perfect).toMatchObject({ status: 0, stdout: 'Choice Relay: 20 of 20 passed (100%) with scripted\n' });
    expect(perfect.stderr.match(/^\[\d+\/20\] pass/gm)).toHaveLength(20);
    const { temperature, messages } = model.requests[3].body;
    expect(temperature).toBe(0);
    expect(messages.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'user']);
    expect(messages[0].content).toMatch(/Today is Friday, 2026-11-20\.$/);

    model.script = () => calls(CHOICES, { question: 'Where?', options: ['trello', 'JIRA', 'Planner'], why: null });
    const poor = await run('--only', '7,9,19');
    expect(poor.status).toBe(1);
    expect(poor.stdout).toMatch(/^ +9 +¿Qué .* options is \["trello".*, not \["Excel","Power BI"\]$/m);
    expect(poor.stdout).toMatch(/^ +19 +Hello!.* expected no call, but it called ChoiceRelayShowChoices/m);
    expect(poor.stdout).toContain('1 of 3 passed (33%)');
    expect((await run('--only', '7,9,19', '--pass-mark', '33')).status).toBe(0);
  });

  test('a model can pass all of Kudos Wall’s cases', async ({ folder, model }) => {
    model.script = answering(casesOf('kudos-wall'));
    const { status, stdout, stderr } = await evaluate(folder, 'kudos-wall', casesOf('kudos-wall'), ...model.args);
    expect(stdout, stderr).toMatch(/^Kudos Wall: (\d+) of \1 passed/);
    expect(status).toBe(0);
  });

  test('gives no verdict on faulty cases, or on a model that does not answer', async ({ folder, model }) => {
    const refusal = async (...args) => {
      const { status, stderr } = await evaluate(folder, 'choice-relay', ...args);
      expect(status, stderr).toBe(2);
      return stderr;
    };
    const file = casesOf('choice-relay');
    writeFileSync(join(folder, 'bad.json'), JSON.stringify({ cases: [{ say: 'Hi', tool: 'Bill' }] }));
    expect(await refusal('bad.json', ...model.args)).toMatch(/bad.json.*\n {2}case 1 \("Hi"\): the agent has no tool Bill/);
    expect(await refusal(file, ...model.args, '--only=21')).toContain('there is no case 21');
    expect(await refusal(file)).toContain('there is no model to ask');
    expect(model.requests).toEqual([]);

    model.script = () => SILENCE;
    expect(await refusal(file, ...model.args, '--only=1', '--model-timeout=1')).toContain('1 of the cases got no answer');
    model.script = () => ({ status: 429, body: { error: 'Slow down' } });
    expect(await refusal(file, ...model.args)).toMatch(/stopped at case 3.*429.*Slow down/);
    model.stop();
    expect(await refusal(file, ...model.args)).toMatch(/stopped at case 1.*cannot be reached/);
  });
});
