import { EventEmitter } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitRequest } from '../relay/create-relay';
import { encodeFrame, frameDecoder } from '../relay/frames';
import { readRequests } from '../relay/read-requests';

test('frames survive being cut anywhere', () => {
  const messages = fc.array(fc.string({ unit: 'binary' }));
  const property = fc.property(messages, fc.integer({ min: 1, max: 40 }), (sent, size) => {
    const bytes = Buffer.concat(sent.map(encodeFrame));
    const received = [];
    const feed = frameDecoder((message) => received.push(message));
    for (let start = 0; start < bytes.length; start += size) {
      feed(bytes.subarray(start, start + size));
    }
    expect(received).toEqual(sent);
  });
  fc.assert(property, { seed: 1 });
});

test.each(['a', '"', '\u0001', '漢', '😀', 'a😀'])('parts of %j fit in a message', (unit) => {
  const request = `x${unit.repeat(1_100_000)}`;
  const parts = splitRequest(1, request);
  expect(parts.map((part) => part.text).join('') === request).toBe(true);
  expect(parts.filter((part) => part.last)).toEqual([parts.at(-1)]);
  for (const part of parts) {
    expect(encodeFrame(part).length).toBeLessThan(700_000);
    expect(part.text.isWellFormed()).toBe(true);
  }
});

test('however lines are cut, each is passed whole or refused once under its id', () => {
  const texts = fc.array(fc.string({ unit: 'binary', maxLength: 40, size: 'max' }));
  const property = fc.property(texts, fc.integer({ min: 1, max: 90 }), (sent, size) => {
    const lines = sent.map((params, id) => JSON.stringify({ id: `r${id}`, params }));
    const [passed, refused] = [[], []];
    const write = (line) => refused.push(JSON.parse(line).id);
    const caller = Object.assign(new EventEmitter(), { setEncoding() {}, write });
    readRequests(caller, (line) => passed.push(line), 60);
    const stream = lines.map((line) => `${line}\n`).join('');
    for (let start = 0; start < stream.length; start += size) {
      caller.emit('data', stream.slice(start, start + size));
    }
    expect(passed).toEqual(lines.filter((line) => line.length <= 60));
    expect(refused).toEqual(lines.flatMap((line, id) => (line.length > 60 ? `r${id}` : [])));
  });
  fc.assert(property, { seed: 1 });
});
