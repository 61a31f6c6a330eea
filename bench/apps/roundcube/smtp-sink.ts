import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';

export interface Delivery {
  recipients: string[];
  source: string;
}

/** A mail server that keeps what it is given and passes nothing on. */
export async function startSmtpSink() {
  const deliveries: Delivery[] = [];
  const server = createServer((socket) => {
    const reply = (text: string) => socket.write(`${text}\r\n`);
    let recipients: string[] = [];
    let lines: string[] | undefined;
    const reader = createInterface({ input: socket, crlfDelay: Number.POSITIVE_INFINITY });
    reader.on('error', () => socket.destroy());
    reader.on('line', (line) => {
      if (lines && line === '.') {
        deliveries.push({ recipients, source: lines.join('\n') });
        recipients = [];
        lines = undefined;
        reply('250 Kept');
      } else if (lines) {
        lines.push(line.replace(/^\./, ''));
      } else if (line === 'DATA') {
        lines = [];
        reply('354 Go on');
      } else if (line === 'QUIT') {
        socket.end('221 Bye\r\n');
      } else {
        recipients.push(...(line.match(/^RCPT TO:<(.*?)>/)?.slice(1) ?? []));
        reply('250 OK');
      }
    });
    reply('220 localhost');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, deliveries, stop: () => server.close() };
}
