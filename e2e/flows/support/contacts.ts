/** A small application of contacts, with the kinds of fields that real ones have. */
export function serveContacts(site) {
  const contacts = [{ name: 'Ann Lee' }, { name: 'Bob' }, { name: 'Bob Smith' }] as Record<
    string,
    string
  >[];
  const form = (old: Record<string, string> = {}, error = '') => `
    <h1>New contact</h1><p>${error}</p><p id="intro">Fill this in.</p>
    <form method="post" action="/save">
      <p><label>Full name * <input name="name" value="${old.name ?? ''}"></label>
      <p><label>Notes <textarea name="notes">${old.notes ?? ''}</textarea></label>
      <p><label>Kind <select name="kind"><option>Person<option>Company<option>Charity</select></label>
      <fieldset><legend>Size</legend>
        <label><input type="radio" name="size" value="s"> Small</label>
        <label><input type="radio" name="size" value="l"> Large</label></fieldset>
      <p><label><input type="checkbox" name="news"> Newsletter</label>
      <div style="position:relative"><span>Country</span>
        <div><button type="button" id="country" onclick="list.hidden = !list.hidden">Pick one</button>
        <input type="hidden" name="country">
        <div id="list" hidden style="position:absolute;background:#fff;z-index:1;cursor:pointer"
          onclick="this.previousElementSibling.value = this.parentNode.firstElementChild.textContent = event.target.textContent; this.hidden = true">
          <div>Norway</div><div>Portugal</div><div>Spain</div></div></div></div>
      <p style="margin-top:80px"><label>Since <input name="since" onclick="days.hidden = false"></label></p>
      <div id="days" hidden style="position:absolute;background:#fff">
        ${[14, 15].map((day) => `<button type="button" onclick="form.since.value = '2026-03-${day}'; days.hidden = true">${day}</button>`).join('')}</div>
      <p style="margin-top:40px"><button>Save</button>
    </form>`;
  const row = ({ name }, id) =>
    `<tr><td>${name}<td><form method="post" action="/star?id=${id}"><button>Star</button></form>`;
  const toList = (response) => void response.writeHead(302, { location: '/' }).end();
  site.serve({
    '/': () =>
      `<nav><a href="/new">New contact</a></nav><main><table><tr><th>Name<th>${contacts.map(row).join('')}</table></main>`,
    '/new': form(),
    '/save': ({ form: sent }, response) => {
      if (!sent.name || contacts.some(({ name }) => name === sent.name)) {
        return form(sent, 'That name is already taken.');
      }
      contacts.push(sent);
      toList(response);
    },
    '/star': ({ query }, response) => {
      contacts[query.id].star = 'yes';
      toList(response);
    },
  });
  return contacts;
}
