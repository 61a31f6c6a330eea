import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { randomHex } from '../../host/random-hex';
import type { TabChoice } from '../../lib/protocol/run';
import { ProblemError } from '../../lib/wording/word-problem';

export interface Grants {
  allowDestructive?: boolean;
  allowUserTabs?: boolean;
  allowUpload?: string[];
  readOnly?: boolean;
  rehearse?: boolean;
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
        throw new ProblemError('args.file/upload-folder', { path: folder });
      }
      return realpathSync(folder);
    });
  }

  get hasUserTabs(): boolean {
    return this.#grants.allowUserTabs === true;
  }

  get mayWrite(): boolean {
    return !this.#grants.readOnly && !this.#grants.rehearse;
  }

  /** An agent may keep itself from writing. It cannot undo the user's limit. */
  limits(asked: { read_only?: boolean; rehearse?: boolean }) {
    return {
      read_only: asked.read_only || !this.mayWrite || undefined,
      rehearse: asked.rehearse || this.#grants.rehearse,
    };
  }

  session(name = 'default'): string {
    return this.#prefix + name;
  }

  /** The name by which the agent knows a session, if it is the agent's. */
  ownName(session: string | undefined): string | undefined {
    return session?.startsWith(this.#prefix) ? session.slice(this.#prefix.length) : undefined;
  }

  /** Where the user can be asked, an approval that the agent may not give is left to them. */
  approval(asked = false, { askPerson }: { askPerson?: unknown } = {}): boolean {
    if (asked && !this.#grants.allowDestructive && !askPerson) {
      throw new ProblemError('gate.needs-approval/not-granted');
    }
    return asked && this.#grants.allowDestructive === true;
  }

  tab(choice: TabChoice | undefined): TabChoice | undefined {
    if (choice !== undefined && !this.hasUserTabs) {
      throw new ProblemError('gate.refused/not-granted');
    }
    return choice;
  }

  /** Links are followed first, so that one inside a folder cannot lead out of it. */
  file(path: string): string {
    const real = statSync(path, { throwIfNoEntry: false }) && realpathSync(path);
    if (!real || !this.#folders.some((folder) => isInside(folder, real))) {
      throw new ProblemError('gate.file/not-granted', { path });
    }
    return real;
  }
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
