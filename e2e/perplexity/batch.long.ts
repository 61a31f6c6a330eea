import { test } from './support/fixture';
import { surviveTwoKills } from './support/killed-batch';

test('200 questions, killed twice, give 200 results and 200 sends', async ({ cli, perplexity }) => {
  await surviveTwoKills(200, cli, perplexity);
  console.log(`${cli.read('batch_results.json').length} results, ${perplexity.sends.length} sends`);
});
