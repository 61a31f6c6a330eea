import { browser } from 'wxt/browser';
import { givenSchema, runOptionsSchema } from '../../protocol/run';
import { z } from '../../protocol/zod';

const KEY = 'popup-draft';

const draftSchema = z.object({
  goal: z.string().default(''),
  /** Left out until the user chooses: the tab if jevw can work in it, or else an address. */
  where: z.enum(['tab', 'address']).optional(),
  address: z.string().default(''),
  site: z.string().default(''),
  recipe: runOptionsSchema.shape.recipe,
  expect: z.string().default(''),
  writes: z.enum(['allow', 'rehearse', 'read_only']).default('allow'),
  /** What a run that is used again was given, and the form has no field for. */
  kept: givenSchema
    .pick({
      flow: true,
      expect: true,
      expect_url: true,
      pause_before: true,
      allow_site: true,
      vars: true,
      proof: true,
    })
    .optional(),
});

/** What is in the form. Chrome closes a popup at any click outside it, so this is kept. */
export type Draft = z.output<typeof draftSchema>;

export const EMPTY_DRAFT: Draft = draftSchema.parse({});

export async function loadDraft(): Promise<Draft> {
  const stored = await browser.storage.session.get(KEY);
  return draftSchema.catch(EMPTY_DRAFT).parse(stored[KEY]);
}

/** Session storage stays in memory, and a half-written goal may be private. */
export function saveDraft(draft: Draft): Promise<void> {
  return browser.storage.session.set({ [KEY]: draft });
}
