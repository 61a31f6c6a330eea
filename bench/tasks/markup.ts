export const each = <T>(items: T[], draw: (item: T, at: number) => string) =>
  items.map(draw).join('');
export const does = (act: string, says?: string) =>
  `onclick="event.stopPropagation(); did('${act}'${says ? `, '${says}'` : ''})"`;
export const button = (label: string, act = label, says?: string) =>
  `<button ${does(act, says)}>${label}</button> `;
export const link = (label: string, act = label) => `<a href="#" ${does(act)}>${label}</a> `;
const spanLink = (label: string) => `<span class="link" ${does(label)}>${label}</span>`;
export const icon = (kind: string, act: string) =>
  `<span class="icon ${kind}" ${does(act)}></span>`;
export const SUBMIT = button('Submit');
/** One unlabelled field, named `t`, and its button. */
export const ANSWER_FORM = `<input name="t">${SUBMIT}`;

export const field = (label: string, more = '') =>
  `<p><label>${label} <input name="${label}" ${more}></label></p>`;
/** The label only stands beside the field. */
export const looseField = (label: string, more = '') =>
  `<p><label>${label}</label><br><input name="${label}" ${more}></p>`;
export const area = (label: string, text = '') =>
  `<p><label>${label} <textarea name="${label}">${text}</textarea></label></p>`;
export const boxes = (labels: string[], ticked: string[] = []) =>
  each(
    labels,
    (label) =>
      `<label><input type="checkbox" name="${label}" ${ticked.includes(label) ? 'checked' : ''}>${label}</label><br>`,
  );
export const radios = (name: string, labels: string[]) =>
  each(
    labels,
    (label) => `<label><input type="radio" name="${name}" value="${label}">${label}</label><br>`,
  );
export const list = (name: string, options: string[], more = '') =>
  `<select name="${name}" ${more}>${each(options, (option) => `<option>${option}</option>`)}</select>`;
export const menu = (label: string, options: string[]) =>
  `<p><label>${label} ${list(label, options)}</label></p>`;
export const toggle = (label: string, on: boolean) =>
  `<p><span id="${label.replaceAll(' ', '')}">${label}</span> <button role="switch" name="${label}" aria-labelledby="${label.replaceAll(' ', '')}" aria-checked="${on}" onclick="this.ariaChecked = this.ariaChecked !== 'true'">&nbsp;</button></p>`;
export const ticks = (labels: string[]) => Object.fromEntries(labels.map((label) => [label, 'on']));

export const table = (headers: string[], rows: string[][]) =>
  `<table border="1">${headers.length ? `<tr>${each(headers, (text) => `<th>${text}</th>`)}</tr>` : ''}${each(rows, (row) => `<tr>${each(row, (cell) => `<td>${cell}</td>`)}</tr>`)}</table>`;
export const prose = (words: string[]) =>
  `<p>${each(words, (word, at) => (at % 2 ? `${spanLink(word)} ` : `${word}, `))}</p>`;
export const failing = (label: string, message: string, markup = 'role="alert"') =>
  `<button onclick="did('${label}', ' '); show('trouble')">${label}</button><div id="trouble" ${markup} hidden>${message}</div>`;

export const tabs = (panels: Record<string, string>) =>
  `<div id="tabs"><ul>${each(Object.keys(panels), (name, at) => `<li><a href="#t${at}">${name}</a></li>`)}</ul>${each(Object.values(panels), (html, at) => `<div id="t${at}">${html}</div>`)}</div><script>$('#tabs').tabs()</script>`;
export const accordion = (panels: Record<string, string>) =>
  `<div id="folds">${each(Object.entries(panels), ([name, html]) => `<h3>${name}</h3><div>${html}</div>`)}</div><script>$('#folds').accordion({ collapsible: true, active: false })</script>`;
export const dialog = (text: string, buttons: string[] = []) =>
  `<div id="box" title="Notice">${text}</div><script>$('#box').dialog({ buttons: { ${each(buttons, (name) => `'${name}': () => did('${name}'),`)} }, close: () => did('close') })</script>`;
export const slider = (min: number, max: number, value: number) =>
  `<div id="slide" style="width:200px"></div><div name="slider" id="shown">${value}</div><script>$('#slide').slider({ min: ${min}, max: ${max}, value: ${value}, slide: (_, ui) => { shown.textContent = ui.value; } })</script>`;
export const suggesting = (label: string, items: string[]) =>
  `<label for="tags">${label}</label> <input id="tags" name="${label}"><script>$('#tags').autocomplete({ source: ${JSON.stringify(items)} })</script>`;
export const nestedMenu = (items: Record<string, string[]>) =>
  `<ul id="menu" style="width:120px">${each(Object.entries(items), ([name, inner]) => `<li><div>${name}</div>${inner.length ? `<ul>${each(inner, (item) => `<li><div>${item}</div></li>`)}</ul>` : ''}</li>`)}</ul><script>$('#menu').menu({ select: (_, ui) => ui.item.find('ul').length || did(ui.item.text()) })</script>`;
export const dropdown = (label: string, items: string[], id = 'more', act = '') =>
  `<button aria-haspopup="menu" aria-expanded="false" onclick="flip('${id}'); this.ariaExpanded = this.ariaExpanded !== 'true'">${label}</button><div role="menu" id="${id}" hidden>${each(items, (item) => `<div role="menuitem" tabindex="-1" ${does(act + item)}>${item}</div>`)}</div>`;
export const tree = (folders: Record<string, string[]>) =>
  `<ul>${each(Object.entries(folders), ([name, files], at) => `<li class="expandable"><span class="folder link" onclick="flip('f${at}')">${name}</span><ul id="f${at}" hidden>${each(files, (file) => `<li>${spanLink(file)}</li>`)}</ul></li>`)}</ul>`;
export const sortable = (items: string[]) =>
  `<ul id="sort" name="order">${each(items, (item) => `<li style="cursor:move;padding:6px">${item}</li>`)}</ul><script>$('#sort').sortable()</script>`;

/** Three results to a page, after a search. */
export const searchPages = (results: string[]) =>
  `<input name="q"><button onclick="turn(0)">Search</button><div id="found"></div><script>function turn(page) {
    found.innerHTML = ${JSON.stringify(results.map((title) => `<div>${link(title)}<br>www.${title}.example</div>`))}.slice(page * 3, page * 3 + 3).join('')
      + [1, 2, 3].map((n) => '<a href="#" onclick="turn(' + (n - 1) + ')">' + n + '</a> ').join(''); }</script>`;
export const mailbox = (senders: string[]) =>
  `<div id="inbox">${each(senders, (sender, at) => `<div style="cursor:pointer;border-top:1px solid" onclick="flip('inbox'); show('m${at}')"><b>${sender}</b><div>Notes from week ${at + 11}</div>${icon('star', `star ${sender}`)}${icon('archive', `archive ${sender}`)}</div>`)}</div>
  ${each(senders, (sender, at) => `<div id="m${at}" hidden><h4>From ${sender}</h4><span class="link" onclick="show('r${at}')">Reply</span> <span class="link" onclick="show('w${at}')">Forward</span><div id="r${at}" hidden><textarea name="reply${at}"></textarea>${icon('send', `reply ${sender}`)}</div><div id="w${at}" hidden>to: <input name="to${at}">${icon('send', `forward ${sender}`)}</div></div>`)}`;
export const feed = (users: string[]) =>
  each(
    users,
    (user, at) =>
      `<div class="post"><b>@${user}</b> <span>${at + 2}h ago</span><div>A thought for day ${at + 20}.</div>${each(['reply', 'repost', 'like'], (kind) => icon(kind, `${kind} ${user}`))}</div>`,
  );
