/** The public half of an RSA key. Chrome derives the extension's id from it, wherever it is loaded. */
export const EXTENSION_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA6MkJ37s/PQjXuexWlRgLQETt2XNQ/rldCq/6ZiR38eBlyg5Mnf1uKqA+8EKslpQ/mWMmYIREOCPHpQOEl139hv60KHRsFnTe4l1PD53eGWf+moI6huTjSnH/oHOl5mi/KZXqV0osSesEVP/9UXOjmK0LwTJHGo+kAo5iV3fUqiBqEMsf5acCHDJJCT9m+RLN5uTZgh4bR3YXHAoo+BVGiiGH1Q4U17wg5n6ewlM0lSuXYc2mejCZnsKVQtrT0/+C+4bR8XRgd8t7UAOV9OLg3And3tENOo+K8LmjLYyte3LPb8ecZkWMfOvMTFeHoMZnrxmLRWIcyFjam7AXgNn8EwIDAQAB';

export const EXTENSION_ID = 'filelpibnjpnceilhgeabbdhipblajjo';

export const NATIVE_HOST_NAME = 'dev.jevw.host';

/** The port on which the extension's own pages send the same messages as a caller of the host. */
/** The keyboard shortcut that stops every run. */
export const STOP_COMMAND = 'stop';
/** The key, in session storage, of the run that the popup or the panel is to show next. */
export const RUN_TO_SHOW = 'run-to-show';
export const UI_PORT_NAME = 'jevw-ui';

export const HOST_BEAT_MS = 2000;
