import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { randomHex } from '../../host/random-hex';
import { JevwError } from '../../lib/protocol/errors';
import type { TabChoice } from '../../lib/protocol/run';

export interface Grants {
  allowDestructive?: boolean;
  allowUserTabs?: boolean;
  allowUpload?: string[];
}

/** What the user let the agent do when they started the server. No tool can widen it. */
export class Permissions {
  readonly #grants: Grants;
  readonly #folders: string[];
  /** Another caller's session may hold a tab of the user's, so an agent can name only its own. */
  readonly #prefix = `mcp-${randomHex(3)}-`;

  constructor(grants: Grants) {
    this.#grants = grants;
    this.#folders = (grants.allowUpload ?? []).map((folder) => {
      if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
        throw new JevwError(
          'args.file',
          `--allow-upload takes a folder, and "${folder}" is not one.`,
        );
      }
      return realpathSync(folder);
    });
  }

  get hasUserTabs(): boolean {
    return this.#grants.allowUserTabs === true;
  }

  session(name = 'default'): string {
    return this.#prefix + name;
  }

  /** The name by which the agent knows a session, if it is the agent's. */
  ownName(session: string | undefined): string | undefined {
    return session?.startsWith(this.#prefix) ? session.slice(this.#prefix.length) : undefined;
  }

  approval(asked = false): boolean {
    if (asked && !this.#grants.allowDestructive) {
      throw refusal('gate.needs-approval', 'approve an irreversible act', '--allow-destructive');
    }
    return asked;
  }

  tab(choice: TabChoice | undefined): TabChoice | undefined {
    if (choice !== undefined && !this.hasUserTabs) {
      throw refusal('gate.refused', "use the user's own tabs", '--allow-user-tabs');
    }
    return choice;
  }

  /** Links are followed first, so that one inside a folder cannot lead out of it. */
  file(path: string): string {
    const real = statSync(path, { throwIfNoEntry: false }) && realpathSync(path);
    if (!real || !this.#folders.some((folder) => isInside(folder, real))) {
      const what = `upload "${path}": it is not a file in a folder that was named`;
      throw refusal('gate.file', what, '--allow-upload FOLDER');
    }
    return real;
  }
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function refusal(code: JevwError['code'], what: string, flag: string): JevwError {
  return new JevwError(
    code,
    `You may not ${what}. Only the user can allow it, by starting \`jevw mcp ${flag}\`.`,
  );
}
