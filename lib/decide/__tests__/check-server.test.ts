import { expect, test } from 'vitest';
import { checkServer } from '../check-server';
import { resolveEndpoints } from '../endpoints';
import { startChat, startJev } from './servers';

const check = (server, settings) =>
  checkServer(server, resolveEndpoints({ jev: {}, llm: {}, [server]: settings })[server]);

test.each([
  ['jev', startJev, 'jev-1.14.0'],
  ['llm', startChat, 'small-model'],
])('%s passes only by answering one tiny request', async (name, start, model) => {
  const server = await start();
  expect(await check(name, server.settings)).toEqual({ model, is_other_model: false });
  expect(server.requests.map(({ method }) => method)).toEqual(['POST']);
  expect(server.received.length).toBeLessThan(200);

  await expect(check(name, { ...server.settings, model: 'mispelt' })).rejects.toThrow('refused');
  const faults = [
    { body: '<h1>Welcome</h1>' },
    { body: { ok: true } },
    { body: { answers: {}, choices: [] } },
    { status: 404, body: 'Not found' },
    { status: 503, body: 'Busy' },
  ];
  for (const fault of faults) {
    server.faults.push(fault);
    await expect(check(name, server.settings)).rejects.toMatchObject({
      code: expect.stringMatching(`^${name}\\.`),
    });
  }
  expect(server.requests).toHaveLength(2 + faults.length);
});

test.each([
  ['gpt-4o', 'gpt-4o-2024-08-06', false],
  ['llama3:latest', 'Llama3', false],
  ['jev-latest', 'typesafe/jev-1.14', false],
  ['lama3', 'llama3', true],
  ['gpt-4', 'gpt-4o', true],
])('asked for %s and answered by %s: another model is %s', async (asked, model, isOther) => {
  const chat = await startChat();
  chat.faults.push({ body: { model, choices: [{ message: { content: 'OK' } }] } });
  expect((await check('llm', { ...chat.settings, model: asked })).is_other_model).toBe(isOther);
});
