export const settled = (page) =>
  page.waitForFunction(() => {
    const { session } = document.querySelector('ls-playground');
    return session?.opened && !session.busy && (session.failure || session.state?.step === session.step);
  });

export const editor = (page) => page.getByRole('textbox', { name: 'Script' });
export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function paste(page, source) {
  await editor(page).fill(source);
  await settled(page);
}
