import { z } from '../../lib/protocol/zod';
import { addTool, READS, reply, type ToolContext } from './add-tool';

const SITES = {
  description:
    'Returns what runs remember of the way around a site: its sections, their addresses, search boxes and the labels of their forms. A * in an address stands for a project or the like.',
  annotations: READS,
};
const CLEAR_SITES = {
  description: 'Forgets what runs remember of a site. Later runs find their way there afresh.',
  annotations: { destructiveHint: false, idempotentHint: true },
};

export function addSitesTools(context: ToolContext): void {
  const { jevw, permissions } = context;
  const site = z.string().describe('Any address of the site.');
  // Which sites the user works on is as private as their tabs.
  const origin = permissions.hasUserTabs
    ? site.optional().describe('Any address of the site. Leave it out for every site.')
    : site;
  addTool(context, 'sites', { ...SITES, input: { origin } }, async (args) =>
    reply({ sites: await jevw.sites(args.origin) }),
  );
  addTool(context, 'clear_sites', { ...CLEAR_SITES, input: { origin } }, async (args) =>
    reply({ cleared: await jevw.clearSites(args.origin) }),
  );
}
