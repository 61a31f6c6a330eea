import type { Browser } from 'wxt/browser';
import type { Sighting } from '../../wire/write-log';

/** `webRequest` gives a form as its fields, and no headers. It keeps the `#fragment`, which is not sent. */
export function toSighting(details: Browser.webRequest.OnBeforeRequestDetails): Sighting {
  const { method, type, requestBody } = details;
  const url = details.url.replace(/#.*/, '');
  const form = Object.entries(requestBody?.formData ?? {}).flatMap(([name, values]) =>
    values.map((value) => [name, typeof value === 'string' ? value : '']),
  );
  const bytes = requestBody?.raw?.[0]?.bytes;
  const body = bytes ? new TextDecoder().decode(bytes) : String(new URLSearchParams(form));
  return { method, url, body, isBeacon: type === 'ping', navigates: type.endsWith('_frame') };
}
