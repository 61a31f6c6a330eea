const SAME_TAB = /^(?:_self|_top|_parent|)$/i;

/** Whether a link, or the form of a control, is aimed at a window that is no frame of this page. */
export function opensTab(element: Element): boolean {
  const aimed = element.closest('a[target], [formtarget]') ?? element.closest('form[target]');
  const target = aimed?.getAttribute('formtarget') ?? aimed?.getAttribute('target') ?? '';
  return !SAME_TAB.test(target) && !document.querySelector(`iframe[name="${CSS.escape(target)}"]`);
}
