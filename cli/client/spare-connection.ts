import type { Connection } from '../../host/connection';

const KEPT_MS = 60_000;

/**
 * Keeps a connection for the next step. `browsers` lists the browsers that existed when it was
 * made.
 */
export class SpareConnection {
  #kept: { connection: Connection; browsers: string; expiry: NodeJS.Timeout } | undefined;

  keep(connection: Connection, browsers: string): void {
    this.drop();
    connection.park();
    const expiry = setTimeout(() => this.drop(), KEPT_MS).unref();
    this.#kept = { connection, browsers, expiry };
  }

  take(browsers: string): Connection | undefined {
    const kept = this.#kept;
    if (kept?.browsers !== browsers || !kept.connection.unpark()) {
      this.drop();
      return undefined;
    }
    clearTimeout(kept.expiry);
    this.#kept = undefined;
    return kept.connection;
  }

  drop(): void {
    clearTimeout(this.#kept?.expiry);
    this.#kept?.connection.close();
    this.#kept = undefined;
  }
}
