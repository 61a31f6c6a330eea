import { createElement, Fragment } from 'react';
import { IconButton } from './icon';
import { useOptions } from './store';

const BLOCK = /```.*\n[\s\S]*?(?:\n```|$)|(?:.+\n?)+/g;
const INLINE = /(\*\*.+?\*\*|`.+?`|\[[^\]]+\]\(http[^)]+\)|(?:\[\d+\])+)/;

const element = (tag, props, children) => createElement(tag, props, ...children);

/** As much Markdown as the answers use. Markers such as [1] become chips if there are sources. */
export function Markdown({ text, sources = [] }) {
  const inline = (line) =>
    line.split(INLINE).map((part, index) => (index % 2 ? span(part, sources) : part));
  const blocks = (text.match(BLOCK) ?? []).map((each) => block(each.trimEnd(), inline));
  return element(Fragment, null, blocks);
}

function block(text, inline) {
  const lines = text.split('\n');
  if (text.startsWith('```')) {
    const code = lines.slice(1).filter((line) => line !== '```');
    return <Code language={lines[0].slice(3) || 'text'} code={code.join('\n')} />;
  }
  const heading = /^(#{1,4}) (.*)$/.exec(text);
  if (heading) {
    return element(`h${heading[1].length}`, null, inline(heading[2]));
  }
  if (/^(-|\d+\.) /.test(text)) {
    const item = (line) => (
      <li className="prose-p:my-0">
        {element('p', null, inline(line.replace(/^(-|\d+\.) /, '')))}
      </li>
    );
    return element(text.startsWith('-') ? 'ul' : 'ol', null, lines.map(item));
  }
  return /^\|.*\n\| ?-/.test(text) ? table(lines, inline) : element('p', null, inline(text));
}

function table([head, , ...body], inline) {
  const row = (tag) => (line) => {
    const cells = line.split('|').slice(1, -1);
    const cell = (text) => element(tag, { className: 'prose-td:p-2' }, inline(text.trim()));
    return element('tr', null, cells.map(cell));
  };
  return (
    <div className="overflow-auto">
      <table>
        <thead>{row('th')(head)}</thead>
        {element('tbody', null, body.map(row('td')))}
      </table>
    </div>
  );
}

function span(text, sources) {
  if (text.startsWith('**')) {
    return <strong>{text.slice(2, -2)}</strong>;
  }
  if (text.startsWith('`')) {
    return <code>{text.slice(1, -1)}</code>;
  }
  const link = /^\[(.+)\]\((.+)\)$/.exec(text);
  if (link) {
    return <a href={link[2]}>{link[1]}</a>;
  }
  const [first, ...others] = text.match(/\d+/g);
  const source = sources[first - 1];
  return source ? <Citation source={source} more={others.length} /> : text;
}

function Code({ language, code }) {
  return (
    <div>
      <pre className="not-prose">
        <figure>
          <figcaption className="row spread">
            <span>{language}</span>
            <IconButton label="Copy code" icon="copy" />
          </figcaption>
          <span>
            <code>{code}</code>
          </span>
        </figure>
      </pre>
    </div>
  );
}

function Citation({ source, more }) {
  const { layout, citationAnchors } = useOptions();
  const data =
    layout === 'A' ? {} : { 'data-pplx-citation': '', 'data-pplx-citation-url': source.url };
  const label = (
    <span className={layout === 'A' ? 'pill' : 'citation inline pill'}>
      {source.site === 'almanac' && (
        <span role="img" aria-label="Trusted domain" data-testid="trusted-citation-check" />
      )}
      <span>{source.site}</span>
      {more > 0 && <span className="opacity-50">+{more}</span>}
    </span>
  );
  return (
    <>
      <span className="citation-nbsp" />
      <span className="citation inline" {...data}>
        {citationAnchors ? (
          <a href={source.url} target="_blank" rel="noopener">
            {label}
          </a>
        ) : (
          label
        )}
      </span>
    </>
  );
}
