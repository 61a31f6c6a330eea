interface ExtensionEvent<Listener, Rest extends unknown[]> {
  addListener(listener: Listener, ...rest: Rest): void;
  removeListener(listener: Listener): void;
}

/** Listens to an extension event until `lifetime` ends. */
export function listen<Listener, Rest extends unknown[]>(
  event: ExtensionEvent<Listener, Rest>,
  lifetime: AbortSignal,
  listener: NoInfer<Listener>,
  ...rest: NoInfer<Rest>
): void {
  event.addListener(listener, ...rest);
  lifetime.addEventListener('abort', () => event.removeListener(listener));
}
