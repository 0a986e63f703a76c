/** Starts a game from the home screen, after choosing the opponents and games that have these names. */
export async function playFromHome(page, ...choices) {
  await page.getByRole('button', { name: 'Change' }).tap();
  for (const name of choices) await page.getByRole('radio', { name }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).tap();
}
