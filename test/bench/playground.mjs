// The steps that several measurements share.

export async function openEditor({ newPage, site }) {
  const page = await newPage();
  await page.goto(`${site}/editor/`);
  await page.locator('.monaco-editor').waitFor();
  return page;
}

export async function runCommand(page, command) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill(command);
  await page.getByRole('dialog').getByRole('option', { name: command }).first().click();
}

/** Gives the milliseconds from choosing the folder until every file has its verdict. */
export async function importFolder(page, folder) {
  await page.evaluate(() => {
    const noteStart = () => Object.assign(self, { chosenAt: performance.now() });
    const { click } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function watchedClick() {
      this.addEventListener('input', noteStart);
      click.call(this);
    };
  });
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    runCommand(page, 'Open folder'),
  ]);
  await chooser.setFiles(folder);
  const dialog = page.getByRole('dialog');
  await dialog
    .getByText(/\d+ (error|warning)|No errors/i)
    .first()
    .waitFor();
  const time = await page.evaluate(() => performance.now() - self.chosenAt);
  await dialog.getByRole('button', { name: 'Done' }).click();
  return time;
}
