import { fileURLToPath } from 'node:url';
import { normalizePath, parseSync, Visitor } from 'vite';

const HELPER = normalizePath(
  fileURLToPath(new URL('../lib/page/dom/unshadow.ts', import.meta.url)),
);
/** The code that is handed a page's elements. */
const PAGE_CODE = /\/(lib\/page|perplexity\/page|predicates|dom-accessibility-api)\/.*\.(ts|mjs)$/;

/** The members of a form, but for `length` and `name`, which nothing asks of one. */
const FORM_MEMBER = new RegExp(
  `^(${String.raw`(aria|client|offset|insert|replace|request|compare|lookup)[A-Z]\w+ scroll\w*
    (get|has|set|remove|toggle)(Attribute|Animations|Bounding|Client|Elements|Root|Child|Popover)\w*
    (first|last)(Element)?Child (next|previous)(Element)?Sibling parent(Node|Element) child\w+
    node(Name|Type|Value) (inner|outer)(HTML|Text) \w+EventListener querySelector(All)? check\w+ity
    is(Connected|ContentEditable|EqualNode|SameNode) class(List|Name) append(Child)? prepend remove
    \w+_NODE accessKey action after animate assignedSlot attributes autocomplete baseURI before blur
    click cloneNode closest computedStyleMap contains contentEditable dataset dir dispatchEvent
    draggable editContext elements enctype focus hidden hidePopover id inert lang localName matches
    method namespaceURI noValidate ownerDocument popover reportValidity reset role shadowRoot slot
    style submit tabIndex tagName target textContent title`
    .split(/\s+/)
    .join('|')})$`,
);

/** Turns `element.matches` into `unshadow(element).matches`. lib/page/dom/unshadow.ts says why. */
export function unshadowForms() {
  return {
    name: 'unshadow-forms',
    enforce: 'post',
    transform(code, id) {
      return PAGE_CODE.test(id) && id !== HELPER
        ? { code: wrapMembers(code, id), map: null }
        : null;
    },
  };
}

function wrapMembers(code, id) {
  const insertions = [];
  new Visitor({
    MemberExpression({ object, property, computed, optional }) {
      const isOurs = object.type === 'Super' || object.type === 'ThisExpression';
      if (
        !computed &&
        !isOurs &&
        property.type === 'Identifier' &&
        FORM_MEMBER.test(property.name)
      ) {
        // The call ends an optional chain, which the next link has to take up again.
        const closing = !optional && mayStopEarly(object) ? ')?' : ')';
        const dot = code.lastIndexOf(optional ? '?.' : '.', property.start);
        insertions.push([object.start, 'unshadow('], [dot, closing]);
      }
    },
    ObjectPattern({ properties }) {
      // Names of one word, such as `role`, are mostly those of our own objects.
      const member = properties.find(
        ({ key }) => /[A-Z]/.test(key?.name) && FORM_MEMBER.test(key.name),
      );
      if (member) {
        throw new Error(
          `${id} destructures ${member.key.name}, which a form's field can hide. Use a dot.`,
        );
      }
    },
  }).visit(parseSync('page.js', code).program);
  const wrapped = insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code);
  return `import { unshadow } from ${JSON.stringify(HELPER)};\n${wrapped}`;
}

function mayStopEarly(link) {
  const inner = link.object ?? (link.type === 'CallExpression' ? link.callee : undefined);
  return link.optional || (inner !== undefined && mayStopEarly(inner));
}
