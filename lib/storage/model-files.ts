import { messageOf } from '../protocol/errors';
import {
  hubPath,
  MEANING_MODEL,
  MODEL_BYTES,
  MODEL_FILES,
  type ModelFile,
  type ModelStatus,
} from '../protocol/meaning-model';
import { ProblemError } from '../wording/word-problem';

const FOLDER = 'meaning-model';
const DOWNLOAD_TIMEOUT_MS = 15 * 60_000;

/** Gives one of the model's files, or nothing if it has none by that name. */
export type ModelSource = (file: ModelFile) => Promise<Blob | undefined>;

/** A file is stored under its hash, so one of another model is never taken for it. */
async function handleOf(file: ModelFile, options?: { create: boolean }) {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle(FOLDER, options);
  return folder.getFileHandle(MEANING_MODEL.files[file].sha256, options);
}

export async function storedFile(file: ModelFile): Promise<Blob> {
  return (await handleOf(file)).getFile();
}

/** A file gets its contents only as it is closed, so an install that was cut off leaves an empty one. */
export async function modelStatus(): Promise<ModelStatus> {
  const files = await Promise.all(MODEL_FILES.map(storedFile)).catch(() => []);
  const installed = files.reduce((sum, { size }) => sum + size, 0) === MODEL_BYTES;
  return { model: MEANING_MODEL.name, installed, bytes: MODEL_BYTES };
}

async function checked(file: ModelFile, blob: Blob | undefined): Promise<Blob> {
  const { bytes, sha256 } = MEANING_MODEL.files[file];
  const about = { file, model: MEANING_MODEL.name };
  if (!blob) {
    throw new ProblemError('model.invalid/missing', about);
  }
  const contents = blob.size === bytes ? await blob.arrayBuffer() : new ArrayBuffer(0);
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', contents));
  if ([...hash].map((byte) => byte.toString(16).padStart(2, '0')).join('') !== sha256) {
    throw new ProblemError('model.invalid/other', about);
  }
  return new Blob([contents]);
}

/** Stores nothing until every file has been checked. */
export async function installModel(source: ModelSource): Promise<ModelStatus> {
  const blobs = new Map<ModelFile, Blob>();
  for (const file of MODEL_FILES) {
    blobs.set(file, await checked(file, await source(file)));
  }
  try {
    for (const [file, blob] of blobs) {
      await blob.stream().pipeTo(await (await handleOf(file, { create: true })).createWritable());
    }
  } catch (error) {
    throw new ProblemError('model.unavailable/not-stored', { cause: messageOf(error) });
  }
  return modelStatus();
}

export async function removeModel(): Promise<ModelStatus> {
  const root = await navigator.storage.getDirectory();
  await root.getDirectoryHandle(FOLDER, { create: true });
  await root.removeEntry(FOLDER, { recursive: true });
  return modelStatus();
}

/** `onBytes` hears how much has come of all the files. No cookie is sent, and no more is read than a file has. */
export function fromHub(
  hub: string,
  stop: AbortSignal,
  onBytes?: (bytes: number) => void,
): ModelSource {
  const { host, origin, pathname } = new URL(hub);
  const signal = AbortSignal.any([stop, AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS)]);
  let received = 0;
  const lost = (): never => {
    stop.throwIfAborted();
    throw new ProblemError('model.unavailable/no-reply', { host });
  };
  return async (file) => {
    const url = origin + pathname.replace(/\/+$/, '') + hubPath(file);
    const response = await fetch(url, { signal, credentials: 'omit', cache: 'no-store' }).catch(
      lost,
    );
    if (!response.ok) {
      throw new ProblemError('model.unavailable/refused', { host, status: response.status, file });
    }
    const most = received + MEANING_MODEL.files[file].bytes;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        received += chunk.length;
        onBytes?.(received);
        stream.enqueue(chunk);
        if (received > most) {
          stream.terminate();
        }
      },
    });
    return new Response(response.body?.pipeThrough(counter)).blob().catch(lost);
  };
}
