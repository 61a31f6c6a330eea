import { ChatServer } from './chat-server';
import { test as base, running } from './fixtures';
import { JevServer } from './jev-server';

export { expect } from './fixtures';

export const test = base.extend<{ jev: JevServer; chat: ChatServer }>({
  jev: running(() => new JevServer().start()),
  chat: running(() => new ChatServer().start()),
});
