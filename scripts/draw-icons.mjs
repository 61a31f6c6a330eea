// Redraws public/icon/*.png from lib/ui/logo.svg, because Chrome takes no SVG for an icon.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';

const browser = await chromium.launch({
  executablePath: process.env.CHROME_PATH,
  args: ['--disable-background-networking'],
});
const page = await browser.newPage();
await page.setContent(`<body style="margin: 0">${readFileSync('lib/ui/logo.svg', 'utf8')}`);
for (const size of [16, 32, 48, 128]) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: `public/icon/${size}.png`, omitBackground: true });
}
await browser.close();
