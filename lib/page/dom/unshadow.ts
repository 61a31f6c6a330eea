// Reading a global of the window is a call into the browser, and this runs for every member.
const Form = HTMLFormElement;
const { prototype } = Form;

const OWN_MEMBERS: ProxyHandler<HTMLFormElement> = {
  get(form, key) {
    const member = Reflect.get(prototype, key, form);
    return typeof member === 'function' ? member.bind(form) : member;
  },
  set: (form, key, value) => Reflect.set(prototype, key, value, form),
};

/**
 * A form's fields hide the form's own members by their names: with a field named `parentNode`, the
 * form's `parentNode` is that field. This gives a form's real members, and leaves anything else as it
 * is. The build puts it around the object of every such member (scripts/unshadow-forms.mjs).
 */
export function unshadow<T>(object: T): T {
  return object instanceof Form ? (new Proxy(object, OWN_MEMBERS) as T) : object;
}
