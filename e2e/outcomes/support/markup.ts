import { app } from './cases';

export const post = (path: string, inside: string) =>
  `<form method=post action=/api/${path}>${inside}</form>`;
export const button = (path: string, label: string) => post(path, `<button>${label}</button>`);
export const field = (label: string, more = '') =>
  `<label>${label} <input name=${label.toLowerCase().replace(/\W/g, '')} ${more}></label>`;
export const form = (path: string, ...fields: string[]) =>
  post(path, `${fields.join('')}<button>Save</button>`);
export const page = (html: string) => ({ '/': app(html) });
export const edit = (title: string, ...fields: string[]) =>
  page(`<h1>${title}</h1>${form('save', ...fields)}`);
export const choice = (label: string, ...options: string[]) =>
  `<label>${label} <select name=${label.toLowerCase().replace(/\W/g, '')}>${options.map((each) => `<option>${each}`).join('')}</select></label>`;
export const box = (label: string, name: string, more = '') =>
  `<label><input type=checkbox name=${name} ${more}>${label}</label>`;
export const pane = (id: string, html: string) => `<div id=${id} hidden>${html}</div>`;
export const tab = (id: string, name: string) =>
  `<a href=#${id} onclick="window['${id}'].hidden = false; return false">${name}</a>`;
