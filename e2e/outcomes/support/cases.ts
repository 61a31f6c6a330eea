import { expect, test } from '../../support/fixtures';

/** What a goal must send, as `path body`. One that must send nothing ends `blocked`, unless it says where it ends, and so does one whose writes are `unproved`. */
type Wanted = string[] | { at?: string; unproved?: string[] };

const SCRIPT = `<script>
  const send = (what, body = '') => fetch('/api/' + what, { method: 'POST', body });
  const draw = (html) => { view.innerHTML = html };
  const show = (html) => { document.body.insertAdjacentHTML('beforeend', '<dialog id=box>' + html + '</dialog>'); box.showModal() };
  const saved = (what, body) => send(what, body).then(() => { window.box?.remove(); note.innerText = 'Saved.' });
</script>`;

/** A page with the title that all of its application's pages have. */
export const app = (html: string) =>
  `<title>Desk</title>${SCRIPT}${html}<p id=note role=status></p>`;

/** One test for each goal on these pages, judged by the writes that the server saw. */
export function tries(what: string, pages: Record<string, unknown>, goals: Record<string, Wanted>) {
  for (const [goal, wanted] of Object.entries(goals)) {
    test(`${what}: ${goal}`, { tag: '@slow' }, async ({ client, site }) => {
      const { at, unproved } = Array.isArray(wanted) ? ({} as never) : wanted;
      const writes = Array.isArray(wanted) ? wanted : (unproved ?? []);
      const answers = writes.map((write) => [write.split(' ')[0], 'Saved.']);
      site.serve({ ...Object.fromEntries(answers), ...pages });
      const {
        status,
        reason,
        url,
        verified_by: by,
      } = await client.call('run', {
        url: site.url('/'),
        goal,
        decider: 'local',
        no_replay: true,
        allow_destructive: true,
      });
      const sent = site.requests
        .filter(({ method }) => method !== 'GET')
        .map(({ path, body }) => `${path} ${body}`.trim());
      expect({ status, sent }, reason ?? `Verified by ${by}.`).toEqual({
        status: at || (writes.length > 0 && !unproved) ? 'done' : 'blocked',
        sent: writes,
      });
      if (at) {
        expect(url).toBe(site.url(at));
      }
    });
  }
}
