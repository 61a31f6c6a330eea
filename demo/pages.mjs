const GUESTS = ['1 adult', '2 adults', '3 adults', '4 adults'];

const escaped = (text) => String(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function layout(title, body) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escaped(title)} · Wayfarer</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/style.css">
<header><a class="brand" href="/">Wayfarer</a><nav><a href="/trip">My trip</a></nav></header>
<main><h1>${escaped(title)}</h1>${body}</main>
<footer>A demo site that runs on this computer.</footer>`;
}

function card({ id, name, city, about, price }, ending) {
  return `<li class="card">
  <div class="picture" style="--hue: ${(id * 67 + 15) % 360}"></div>
  <h2>${name}</h2><p>${about}, ${city}</p><p><b>€${price}</b> a night</p>${ending}
</li>`;
}

export function homePage() {
  return layout(
    'Where to next?',
    `<form class="panel" role="search" action="/stays">
  <label>Destination <input name="destination" placeholder="A city" required></label>
  <label>Guests <select name="guests">${GUESTS.map((n) => `<option>${n}</option>`).join('')}</select></label>
  <label class="tick"><input type="checkbox" name="flexible" checked> Flexible dates</label>
  <button>Search</button>
</form>
<p>We have rooms in Lisbon, Porto, Kyoto and Oaxaca.</p>`,
  );
}

export function resultsPage(summary, stays) {
  const cards = stays.map((stay) => card(stay, `<a href="/stay?id=${stay.id}">Details</a>`));
  return layout(
    `${stays.length} ${stays.length === 1 ? 'stay' : 'stays'} found`,
    `<p>${escaped(summary)}</p><ul>${cards.join('')}</ul>`,
  );
}

export function stayPage({ id, name, city, about, price }) {
  return layout(
    name,
    `<p>${about}, ${city}. <b>€${price}</b> a night.</p>
<form class="panel" method="post" action="/trip">
  <input type="hidden" name="id" value="${id}">
  <label>Note <input name="note" placeholder="Anything to remember"></label>
  <button>Save to trip</button>
</form>`,
  );
}

export function tripPage(saved) {
  const cards = saved.map(({ stay, note }) => card(stay, `<p><i>${escaped(note)}</i></p>`));
  return layout('My trip', `<p role="status">${saved.length} saved.</p><ul>${cards.join('')}</ul>`);
}

export function missingPage() {
  return layout('No such page', '<p><a href="/">Start again</a></p>');
}
