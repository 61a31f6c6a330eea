import { toBase64 } from '@exodus/bytes/base64.js';
import type { UploadFile } from '../../protocol/run';

export async function toUpload(file: File): Promise<UploadFile> {
  const base64 = toBase64(new Uint8Array(await file.arrayBuffer()));
  return { path: file.name, name: file.name, mime: file.type, base64 };
}
