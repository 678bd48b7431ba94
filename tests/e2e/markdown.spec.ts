import { expect, test } from '../support/browser-test.ts';

/** Holds no quote, since it goes into a string in a script. */
const MARKUP = [
  '<script>window.ran = 1</script>',
  '<p id=editor class=card style=color:red onclick=window.ran=1>Planted</p>',
  '<img src=planted.png onerror=window.ran=1> ![picture](planted.png)',
  '<style>@import url(planted.css);</style><link rel=stylesheet href=planted.css>',
  '<form action=planted><input name=word><button>Send</button></form>',
  '<iframe src=planted.html></iframe><video src=planted.mp4></video>',
  '<svg><image href=planted.png /></svg><table background=planted.png></table>',
  '[script](javascript:window.ran=1) [list](#/) **bold**',
  '<pre>code</pre>',
].join('\\n\\n');

test('Markdown keeps its text, and can run, submit, restyle and load nothing', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto('#/problems');
  const lesson = page.getByRole('button', { name: 'Lesson' }).first();
  await expect(lesson).toBeVisible();
  await page.route('**/lesson-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `export default '${MARKUP}'` }),
  );
  await lesson.click();

  const prose = page.getByRole('dialog').locator('.prose');
  await prose.getByText('Planted', { exact: true }).click();
  const { tags, attributes } = await prose.evaluate((root) => {
    const all = [...root.querySelectorAll('*')];
    return {
      tags: [...new Set(all.map(({ localName }) => localName))].sort(),
      attributes: all.flatMap((one) => [...one.attributes].map((a) => `${a.name}=${a.value}`)),
    };
  });
  expect(tags).toEqual(['a', 'p', 'pre', 'strong', 'table']);
  expect(attributes).toEqual(['href=#/', 'tabindex=0']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(requested.filter((url) => url.includes('planted'))).toEqual([]);
});
