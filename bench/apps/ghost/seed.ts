export const ACCOUNT = { email: 'ann@example.com', password: 'correct-horse-9' };

/** A town's magazine and its readers. Records come in near twins. It runs inside Ghost. */
export const SEED = `
const api = require('./core/server/api').endpoints;
const models = require('./core/server/models');
const internal = () => ({ context: { internal: true }, importing: true });
const id = (at) => String(at).padStart(24, '0');

await api.authentication.setup({ setup: [{ name: 'Ann Adler', blogTitle: 'Harbour Notes',
  description: 'News from the waterfront', ...${JSON.stringify(ACCOUNT)} }] }, {});
for (const sample of (await models.Post.findAll(internal())).models) {
  await models.Post.destroy({ id: sample.id, ...internal() });
}
const authors = { Ann: (await models.User.getOwnerUser(internal())).id };
for (const [name, role, location] of [['Nina Petrov', 'Editor', 'Bristol'], ['Nino Petri', 'Author', 'Genoa']]) {
  const [first] = name.split(' ');
  const user = { name, location, email: first.toLowerCase() + '@example.com', password: 'never-signs-in-7', roles: [role] };
  authors[first] = (await models.User.add(user, { context: { internal: true } })).id;
}
for (const [name, description] of [['Food', 'Where to eat'], ['Food markets', 'Stalls and their days'],
  ['Events', 'What is on'], ['Events 2019', null], ['Walks', 'Routes on foot']]) {
  await models.Tag.add({ name, description }, internal());
}

const paragraph = (text) => JSON.stringify({ root: { type: 'root', version: 1, direction: 'ltr', format: '', indent: 0, children: [
  { type: 'paragraph', version: 1, direction: 'ltr', format: '', indent: 0, children: [
    { type: 'extended-text', version: 1, detail: 0, format: 0, mode: 'normal', style: '', text }] }] } });
for (const [at, [title, author, tag, published, text, type = 'post']] of [
  ['The best fish soup in town', 'Nina', 'Food', '2024-03-04', 'A bowl at the Anchor costs 9 euros.'],
  ['The best fish market stalls', 'Nino', 'Food markets', '2024-04-15', 'Come before eight.'],
  ['A walk to the lighthouse', 'Ann', 'Walks', '2024-05-20', 'The route is 7 km long. The tower has 132 steps.'],
  ['Regatta results', 'Nino', 'Events', '2024-06-10', 'The Petrel won by a length.'],
  ['Ferry timetable changes', 'Ann', 'News', '2024-07-01', 'The last boat now leaves at ten.'],
  ['A walk along the canal', 'Nina', 'Walks', null, 'Start at the old lock. The towpath is closed on Mondays.'],
  ['Summer festival preview', 'Ann', 'Events', null, 'Three stages this year.'],
  ['Summer festival preview (old)', 'Ann', 'Events', null, 'Two stages this year.'],
  ['Bakeries worth the queue', 'Nina', 'Food', null, 'Five loaves, tasted blind.'],
  ['Contact', 'Ann', null, '2024-01-08', 'Write to us at 12 Quay Street.', 'page'],
].entries()) {
  await models.Post.add({ id: id(at + 1), title, type, lexical: paragraph(text), authors: [{ id: authors[author] }],
    tags: tag ? [{ name: tag }] : [], status: published ? 'published' : 'draft',
    published_at: published && new Date(published + 'T09:00Z') }, internal());
}

const newsletters = [{ id: (await models.Newsletter.getDefaultNewsletter()).id }];
for (const [at, [name, label, note]] of [
  ['Helen Marsh', 'Volunteer', 'Runs the bakery on Dock Road.'], ['Helena March'], ['Omar Aziz', 'Sponsor'],
  ['Luca Conti', 'Volunteer'], ['Lucia Conte'], ['Grace Obi', 'Volunteer'], ['Sofia Lind'], ['Test Reader'],
].entries()) {
  await models.Member.add({ id: id(at + 1), name, note, email: name.toLowerCase().replace(' ', '.') + '@example.com',
    email_disabled: false, labels: label ? [{ name: label }] : [], newsletters }, internal());
}
`;
